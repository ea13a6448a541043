package io.gameloop.benchmarks.run;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Makes each measurement in a fresh JVM of one JDK, so that none inherits another's call profiles.
 * A smoke pass stays in this JVM.
 */
public record Lab(Jdk jdk, Effort effort) {
  /** The heap is touched first, or short runs would measure the page faults of fresh memory. */
  private static final List<String> JVM_OPTIONS =
      List.of("-XX:+UseG1GC", "-Xms512m", "-Xmx2g", "-Xmn256m", "-XX:+AlwaysPreTouch");

  private static final int PROBE_TIMEOUT_MINUTES = 3;

  /**
   * Runs a class's JMH benchmarks. Each figure is the median iteration, in nanoseconds an
   * operation, and is named by its method and then its parameters, with spaces between.
   */
  public Figures jmh(Class<?> benchmarks) {
    boolean smoke = effort == Effort.SMOKE;
    Options options =
        new OptionsBuilder()
            .include(Pattern.quote(benchmarks.getName() + "."))
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.NANOSECONDS)
            .forks(smoke ? 0 : 1)
            .jvm(jdk.java())
            .jvmArgs(jvmOptions().toArray(String[]::new))
            .warmupIterations(smoke ? 0 : 4)
            .warmupTime(TimeValue.milliseconds(300))
            .measurementIterations(effort.scale(5))
            .measurementTime(TimeValue.milliseconds(effort.size(100)))
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT)
            .build();
    Figures figures = new Figures();
    try {
      for (RunResult result : new Runner(options).run()) {
        figures.put(
            name(result.getParams()), result.getPrimaryResult().getStatistics().getPercentile(50));
      }
    } catch (RunnerException e) {
      throw new IllegalStateException(benchmarks.getSimpleName() + " failed", e);
    }
    return figures;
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
      // JMH uses Unsafe, and each fork would print a warning.
      options.add("--sun-misc-unsafe-memory-access=allow");
    }
    return options;
  }

  private static String name(BenchmarkParams params) {
    String benchmark = params.getBenchmark();
    return benchmark.substring(benchmark.lastIndexOf('.') + 1)
        + params.getParamsKeys().stream().map(key -> " " + params.getParam(key)).collect(joining());
  }
}
