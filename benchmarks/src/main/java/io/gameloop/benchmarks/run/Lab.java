package io.gameloop.benchmarks.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * One round of measurements on one JDK. A group is called once in each round, and gets one value
 * for each of its rows from fresh JVMs. A smoke pass stays in this JVM.
 */
public record Lab(Jdk jdk, Effort effort, int round) {
  /** The heap is touched first, or short runs would measure the page faults of fresh memory. */
  private static final List<String> JVM_OPTIONS =
      List.of("-XX:+UseG1GC", "-Xms512m", "-Xmx2g", "-Xmn256m", "-XX:+AlwaysPreTouch");

  private static final int PROBE_TIMEOUT_MINUTES = 3;

  /**
   * Times the named sides in alternating slices, in one fresh JVM. Each has two figures for one
   * operation: its nanoseconds under its name, and what it allocates under its name and " bytes".
   * Name the sides of a ratio next to each other, since they run in this order and its reverse.
   */
  public Figures alternate(Class<? extends Sides> sides, String... names) {
    return probe(AlternatingProbe.class, sides.getName() + "," + String.join(",", names));
  }

  /**
   * Makes sides share their classes, and so their compiled code and its warm-up. That is fair only
   * if they take the same paths, as one piece of work does at two sizes.
   */
  public static String sharingCode(String... names) {
    return String.join("&", names);
  }

  /** Whether exact counts are due, which need not be repeated. */
  public boolean isFirstRound() {
    return round == 0;
  }

  /** Orders whole trials, so that the side which went first in one round goes last in the next. */
  public <T> List<T> inTurn(List<T> sides) {
    List<T> order = new ArrayList<>(sides);
    if (round % 2 == 1) {
      Collections.reverse(order);
    }
    return order;
  }

  public Figures probe(Class<? extends Probe> probe, String variant) {
    try {
      return effort == Effort.SMOKE ? Probe.run(probe, variant, effort) : fork(probe, variant);
    } catch (Exception e) {
      throw new IllegalStateException(probe.getSimpleName() + " failed on '" + variant + "'", e);
    }
  }

  private Figures fork(Class<?> probe, String variant) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(jdk.java()));
    command.addAll(jvmOptions());
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Probe.class.getName()));
    command.addAll(List.of(probe.getName(), variant, effort.toString()));
    Path log = Files.createTempFile("gameloop-probe", ".txt");
    Process process =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      boolean ended = process.waitFor(PROBE_TIMEOUT_MINUTES, TimeUnit.MINUTES);
      String output = Files.readString(log);
      if (!ended || process.exitValue() != 0) {
        throw new IOException((ended ? "It printed:\n" : "It timed out, and printed:\n") + output);
      }
      return Figures.decode(output);
    } finally {
      process.destroyForcibly().waitFor();
      Files.delete(log);
    }
  }

  private List<String> jvmOptions() {
    List<String> options = new ArrayList<>(JVM_OPTIONS);
    if (jdk.feature() >= 24) {
      // Some peers use Unsafe, and each fork would print a warning.
      options.add("--sun-misc-unsafe-memory-access=allow");
    }
    return options;
  }
}
