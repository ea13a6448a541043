package io.gameloop.spring;

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A class path that differs from the tests' own, on which a program can be run. */
record ClassPath(List<Path> entries) {
  static ClassPath ofTests() {
    return new ClassPath(
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(Path::of)
            .toList());
  }

  ClassPath with(Path entry) {
    return new ClassPath(Stream.concat(entries.stream(), Stream.of(entry)).toList());
  }

  ClassPath without(String jarPrefix) {
    return new ClassPath(
        entries.stream()
            .filter(entry -> !entry.getFileName().toString().startsWith(jarPrefix))
            .toList());
  }

  String asArgument() {
    return entries.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
  }

  /** Loads the program afresh, so its result may hold only the JDK's types. */
  Object run(Class<? extends Callable<?>> program) throws Exception {
    List<URL> urls = new ArrayList<>();
    for (Path entry : entries) {
      urls.add(entry.toUri().toURL());
    }
    ClassLoader usual = Thread.currentThread().getContextClassLoader();
    try (var loader =
        new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      Thread.currentThread().setContextClassLoader(loader);
      return ((Callable<?>) loader.loadClass(program.getName()).getConstructor().newInstance())
          .call();
    } finally {
      Thread.currentThread().setContextClassLoader(usual);
    }
  }
}
