package io.gameloop.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes the file with which {@code java @file} runs the benchmarks without Maven. */
public final class ArgumentFile {
  private ArgumentFile() {}

  /** Takes the file's path. */
  public static void main(String[] args) throws IOException {
    String path = System.getProperty("java.class.path").replace("\\", "\\\\");
    Files.write(
        Path.of(args[0]), List.of("-classpath", '"' + path + '"', Benchmarks.class.getName()));
  }
}
