package io.gameloop.reliability;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A program that runs in a JVM of its own. */
final class ChildJvm implements AutoCloseable {
  private final Path out = Files.createTempFile("child", ".out");
  private final Path err = Files.createTempFile("child", ".err");
  private final Process process;

  ChildJvm(Class<?> program, List<String> jvmOptions, Object... arguments) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-Djava.awt.headless=true"));
    command.addAll(jvmOptions);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), program.getName()));
    Arrays.stream(arguments).map(String::valueOf).forEach(command::add);
    process =
        new ProcessBuilder(command)
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start();
  }

  String out() {
    return read(out);
  }

  String err() {
    return read(err);
  }

  void awaitOutput(String words) {
    Await.until("the output: " + words, () -> !process.isAlive() || out().contains(words));
    assertThat(out()).as(err()).contains(words);
  }

  void sigterm() {
    process.destroy();
  }

  int exitCode() throws InterruptedException {
    boolean ended = process.waitFor(60, TimeUnit.SECONDS);
    assertThat(ended).as("The JVM has ended, after printing:%n%s%s", out(), err()).isTrue();
    return process.exitValue();
  }

  private static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() throws IOException {
    process.destroyForcibly().onExit().join();
    Files.delete(out);
    Files.delete(err);
  }
}
