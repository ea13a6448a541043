package io.gameloop.dagger.compiler;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dagger.internal.codegen.ComponentProcessor;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** A user's project, compiled by the real compiler with our processor and Dagger's. */
final class Project {
  static final String IMPORTS =
      "import dagger.*; import dagger.Module; import dagger.multibindings.*; import io.gameloop.*;"
          + " import io.gameloop.dagger.*; import io.gameloop.engine.*; import io.gameloop.host.*;"
          + " import io.gameloop.inject.*; import jakarta.inject.*; import java.util.*;";

  /** A message, and the text of the line that it points at. */
  record Problem(Diagnostic.Kind kind, String line, String message) {}

  private final Path directory;
  private final List<Path> sources = new ArrayList<>();
  private final List<Path> classPath = new ArrayList<>();
  private final List<String> options =
      new ArrayList<>(List.of("-Xlint:all,-processing,-path,-try"));
  private final List<Processor> processors =
      new ArrayList<>(List.of(new ComponentProcessor(), new GameSystemProcessor()));

  Project(Path directory) {
    this.directory = directory;
    classPath.add(classes());
  }

  /** Writes each line, with those indented below it, as a file of its own. */
  Project add(String packageName, String declarations) throws IOException {
    for (String declaration : declarations.split("\n(?=[^\\s}])", -1)) {
      String name = declaration.replaceFirst("(?s).*?(?:class|interface) (\\w+).*", "$1");
      Path file = Files.createDirectories(directory.resolve(packageName)).resolve(name + ".java");
      sources.add(
          Files.writeString(file, "package " + packageName + ";" + IMPORTS + "\n" + declaration));
    }
    return this;
  }

  Project addFiles(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      files.forEach(sources::add);
    }
    return this;
  }

  Project dependsOn(Project library) {
    classPath.add(library.classes());
    return this;
  }

  Project option(String option) {
    options.add(option);
    return this;
  }

  Project processor(Processor processor) {
    processors.add(0, processor);
    return this;
  }

  List<Problem> compile() throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    String path =
        Stream.concat(
                classPath.stream().map(Path::toString),
                Stream.of(System.getProperty("java.class.path")))
            .collect(joining(File.pathSeparator));
    options.addAll(List.of("-d", Files.createDirectories(classes()).toString(), "-cp", path));
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, null)) {
      JavaCompiler.CompilationTask task =
          javac.getTask(
              null, files, diagnostics, options, null, files.getJavaFileObjectsFromPaths(sources));
      task.setProcessors(processors);
      task.call();
      List<Problem> problems = new ArrayList<>();
      for (Diagnostic<? extends JavaFileObject> found : diagnostics.getDiagnostics()) {
        problems.add(new Problem(found.getKind(), lineOf(found), found.getMessage(Locale.ROOT)));
      }
      return problems;
    }
  }

  /** Compiles without a message, and returns what the class, a {@code Callable}, returns. */
  Object run(String className) throws Exception {
    assertThat(compile()).isEmpty();
    List<URL> urls = new ArrayList<>();
    for (Path entry : classPath) {
      urls.add(entry.toUri().toURL());
    }
    try (var loader = new URLClassLoader(urls.toArray(URL[]::new), getClass().getClassLoader())) {
      return ((Callable<?>) loader.loadClass(className).getConstructor().newInstance()).call();
    }
  }

  private Path classes() {
    return directory.resolve("classes");
  }

  private static String lineOf(Diagnostic<? extends JavaFileObject> found) throws IOException {
    if (found.getSource() == null || found.getLineNumber() < 1) {
      return "";
    }
    String text = found.getSource().getCharContent(true).toString();
    return text.lines().skip(found.getLineNumber() - 1).findFirst().orElseThrow();
  }
}
