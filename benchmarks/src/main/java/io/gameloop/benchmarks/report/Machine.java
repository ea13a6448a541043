package io.gameloop.benchmarks.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Names the processor and the operating system. */
public final class Machine {
  private Machine() {}

  public static String describe() throws IOException {
    Path cpuinfo = Path.of("/proc/cpuinfo");
    List<String> lines = Files.isReadable(cpuinfo) ? Files.readAllLines(cpuinfo) : List.of();
    return "%s, %d cores, %s %s on %s"
        .formatted(
            processor(lines),
            Runtime.getRuntime().availableProcessors(),
            System.getProperty("os.name"),
            System.getProperty("os.version"),
            System.getProperty("os.arch"));
  }

  /** Linux names it in /proc/cpuinfo, and Windows in the environment. */
  static String processor(List<String> cpuinfo) {
    return field(cpuinfo, "model name")
        .map(
            name ->
                "%s (family %s, model %s)"
                    .formatted(
                        name,
                        field(cpuinfo, "cpu family").orElse("unknown"),
                        field(cpuinfo, "model").orElse("unknown")))
        .orElse(System.getenv().getOrDefault("PROCESSOR_IDENTIFIER", "An unnamed processor"));
  }

  private static Optional<String> field(List<String> cpuinfo, String name) {
    return cpuinfo.stream()
        .map(line -> line.split(":", 2))
        .filter(parts -> parts.length == 2 && parts[0].strip().equals(name))
        .map(parts -> parts[1].strip())
        .findFirst();
  }
}
