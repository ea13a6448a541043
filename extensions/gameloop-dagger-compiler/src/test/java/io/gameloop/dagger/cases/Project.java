package io.gameloop.dagger.cases;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dagger.internal.codegen.ComponentProcessor;
import io.gameloop.dagger.compiler.GameSystemProcessor;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** A user's project, compiled by the real compiler with our processor and Dagger's. */
public class Project {
  static final String IMPORTS =
      "import dagger.*; import dagger.Module; import dagger.multibindings.*; import io.gameloop.*;"
          + " import io.gameloop.dagger.*; import io.gameloop.engine.*; import io.gameloop.host.*;"
          + " import io.gameloop.inject.*; import jakarta.inject.*; import java.util.*;";

  protected static final String LATE_SYSTEM =
      "package game;"
          + IMPORTS
          + "@Singleton @GameSystem class Late implements IGameElement { @Inject Late() {} }";

  /** A message, and the text of the line that it points at. */
  public record Problem(Diagnostic.Kind kind, String line, String message) {}

  protected final Path directory;
  protected final List<Path> sources = new ArrayList<>();
  protected final Map<String, String> options = new HashMap<>();
  protected boolean hilt;
  protected boolean generatesLateSystem;
  private final List<Path> classPath = new ArrayList<>();

  public Project(Path directory) {
    this.directory = directory;
    classPath.add(classes());
  }

  /** Writes each line, with those indented below it, as a file of its own. */
  public Project add(String packageName, String declarations) throws IOException {
    for (String declaration : declarations.split("\n(?=[^\\s}])", -1)) {
      String name = declaration.replaceFirst("(?s).*?(?:class|interface) (\\w+).*", "$1");
      addFile(
          packageName,
          name + ".java",
          "package " + packageName + ";" + IMPORTS + "\n" + declaration);
    }
    return this;
  }

  public Project addFile(String packageName, String name, String text) throws IOException {
    Path folder = directory.resolve("src").resolve(packageName.replace('.', '/'));
    sources.add(Files.writeString(Files.createDirectories(folder).resolve(name), text));
    return this;
  }

  /** Adds a folder of gameloop-dagger-compiler's test resources. */
  Project addResources(String name) throws IOException {
    Path root = Path.of("..", "gameloop-dagger-compiler", "src", "test", "resources", name);
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String text = Files.readString(file);
        addFile(
            text.substring("package ".length(), text.indexOf(';')),
            file.getFileName().toString(),
            text);
      }
    }
    return this;
  }

  Project dependsOn(Project library) {
    classPath.add(library.classes());
    return this;
  }

  Project option(String name, String value) {
    options.put(name, value);
    return this;
  }

  /** Adds Hilt's library and all of its processors. */
  Project withHilt() {
    hilt = true;
    return this;
  }

  /** Adds a processor that generates {@link #LATE_SYSTEM} in the first round. */
  Project withLateSystem() {
    generatesLateSystem = true;
    return this;
  }

  /** Runs the processors and compiles. */
  public List<Problem> compile() throws IOException {
    List<Processor> processors = new ArrayList<>();
    if (generatesLateSystem) {
      processors.add(lateSystemProcessor());
    }
    if (hilt) {
      processors.addAll(hiltServices(Processor.class));
    }
    processors.addAll(List.of(new ComponentProcessor(), new GameSystemProcessor()));
    return javac(sources, processors, classes(), found -> true);
  }

  public List<Problem> compileWithoutProcessors() throws IOException {
    return javac(sources, List.of(), classes(), found -> true, "-proc:none");
  }

  protected final List<Problem> javac(
      List<Path> inputs,
      List<Processor> processors,
      Path output,
      Predicate<Diagnostic<?>> wanted,
      String... flags)
      throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    List<String> arguments = new ArrayList<>(List.of(flags));
    arguments.addAll(
        List.of(
            "-Xlint:all,-processing,-path,-try",
            "-d",
            Files.createDirectories(output).toString(),
            "-cp",
            libraries().stream().map(File::getPath).collect(joining(File.pathSeparator))));
    if (!processors.isEmpty()) {
      options.forEach((name, value) -> arguments.add("-A" + name + "=" + value));
    }
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, null)) {
      JavaCompiler.CompilationTask task =
          javac.getTask(
              null, files, diagnostics, arguments, null, files.getJavaFileObjectsFromPaths(inputs));
      task.setProcessors(processors);
      task.call();
      List<Problem> problems = new ArrayList<>();
      for (Diagnostic<? extends JavaFileObject> found : diagnostics.getDiagnostics()) {
        if (wanted.test(found)) {
          problems.add(new Problem(found.getKind(), lineOf(found), found.getMessage(Locale.ROOT)));
        }
      }
      return problems;
    }
  }

  /** What the user's code is compiled against: the compilers' own large jars are left out. */
  protected final List<File> libraries() {
    Stream<File> jars =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(
                entry ->
                    entry.matches(
                            ".*(gameloop-(core|dagger)[/\\\\]|inject|jspecify|kotlin-stdlib-\\d|dagger-\\d).*")
                        || (hilt && entry.contains("hilt-core")))
            .map(File::new);
    return Stream.concat(classPath.stream().skip(1).map(Path::toFile), jars).toList();
  }

  protected static Processor lateSystemProcessor() {
    return new WritesASystem();
  }

  protected static <T> List<T> hiltServices(Class<T> type) {
    return ServiceLoader.load(type).stream()
        .filter(provider -> provider.type().getName().startsWith("dagger.hilt."))
        .map(ServiceLoader.Provider::get)
        .toList();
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
