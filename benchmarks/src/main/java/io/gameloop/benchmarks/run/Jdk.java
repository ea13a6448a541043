package io.gameloop.benchmarks.run;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;

/** An installed JDK to measure on. */
public record Jdk(Path home, String version) {
  private static final Path RUNNING = Path.of(System.getProperty("java.home"));

  /**
   * Finds each JDK by its home directory, or by its feature version among the running JDK and its
   * neighbours. A version that is not installed is left out, with a note; if none is, the running
   * JDK stands in.
   */
  public static List<Jdk> find(List<String> choices) {
    List<Jdk> found = new ArrayList<>();
    for (String choice : choices) {
      if (choice.matches("\\d+")) {
        withFeature(choice)
            .ifPresentOrElse(
                found::add,
                () ->
                    System.err.printf(
                        "No JDK %s beside %s, so it is left out. Give its home in -Dbench.jdks.%n",
                        choice, RUNNING));
      } else {
        found.add(
            at(Path.of(choice))
                .orElseThrow(
                    () ->
                        new IllegalArgumentException(
                            "'" + choice + "' is neither a version nor the home of a JDK.")));
      }
    }
    return found.isEmpty() ? List.of(new Jdk(RUNNING, Runtime.version().toString())) : found;
  }

  public int feature() {
    return Integer.parseInt(version.replaceFirst("\\D.*", ""));
  }

  String java() {
    return home.resolve("bin").resolve("java").toString();
  }

  private static Optional<Jdk> withFeature(String feature) {
    try (Stream<Path> neighbours = Files.list(RUNNING.resolve(".."))) {
      return Stream.concat(Stream.of(RUNNING), neighbours.sorted())
          .flatMap(home -> at(home).stream())
          .filter(jdk -> feature.equals(Integer.toString(jdk.feature())))
          .findFirst();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Optional<Jdk> at(Path home) {
    Path release = home.resolve("release");
    if (!Files.isRegularFile(release)) {
      return Optional.empty();
    }
    try (Reader reader = Files.newBufferedReader(release)) {
      Properties properties = new Properties();
      properties.load(reader);
      return Optional.ofNullable(properties.getProperty("JAVA_VERSION"))
          .map(version -> new Jdk(home, version.replace("\"", "")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
