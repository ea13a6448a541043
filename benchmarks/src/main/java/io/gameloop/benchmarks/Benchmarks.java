package io.gameloop.benchmarks;

import io.gameloop.benchmarks.bystanders.BystanderRows;
import io.gameloop.benchmarks.cluster.ClusterRows;
import io.gameloop.benchmarks.containers.ContainerRows;
import io.gameloop.benchmarks.events.EventRows;
import io.gameloop.benchmarks.frames.FrameRows;
import io.gameloop.benchmarks.growth.GrowthRows;
import io.gameloop.benchmarks.hosting.HostingRows;
import io.gameloop.benchmarks.report.Comparison;
import io.gameloop.benchmarks.report.Machine;
import io.gameloop.benchmarks.report.Report;
import io.gameloop.benchmarks.run.Effort;
import io.gameloop.benchmarks.run.Jdk;
import io.gameloop.benchmarks.run.Lab;
import io.gameloop.benchmarks.run.Row;
import io.gameloop.benchmarks.saves.SaveRows;
import io.gameloop.benchmarks.scheduling.SchedulingRows;
import io.gameloop.benchmarks.timing.TimingRows;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Measures the chosen groups on the chosen JDKs. Progress goes to standard error and the table to
 * standard output. A missed goal is shown; only a measurement that fails or does the wrong work
 * fails the run.
 */
public final class Benchmarks {
  private static final Map<String, Function<Lab, List<Row>>> GROUPS = new LinkedHashMap<>();

  private static final List<String> HEADLINE =
      List.of("dispatch", "game", "cold", "timers", "coroutines", "bystanders", "timing");

  /** These take minutes each, so "all" leaves them out. */
  private static final Set<String> ONLY_WHEN_NAMED = Set.of("recording", "capacity", "cluster");

  static {
    GROUPS.put("dispatch", FrameRows::dispatch);
    GROUPS.put("game", FrameRows::game);
    GROUPS.put("cold", FrameRows::cold);
    GROUPS.put("timers", SchedulingRows::timers);
    GROUPS.put("coroutines", SchedulingRows::coroutines);
    GROUPS.put("kotlin", SchedulingRows::kotlin);
    GROUPS.put("bystanders", BystanderRows::bystanders);
    GROUPS.put("timing", TimingRows::timing);
    GROUPS.put("scopes", SchedulingRows::scopes);
    GROUPS.put("channels", SchedulingRows::channels);
    GROUPS.put("events", EventRows::events);
    GROUPS.put("saves", SaveRows::saves);
    GROUPS.put("churn", GrowthRows::churn);
    GROUPS.put("growth", GrowthRows::growth);
    GROUPS.put("containers", ContainerRows::containers);
    GROUPS.put("pacing", HostingRows::pacing);
    GROUPS.put("rooms", HostingRows::rooms);
    GROUPS.put("isolation", HostingRows::isolation);
    GROUPS.put("recording", HostingRows::recording);
    GROUPS.put("capacity", HostingRows::capacity);
    GROUPS.put("cluster", ClusterRows::cluster);
  }

  private Benchmarks() {}

  /**
   * Takes the groups, the JDKs (versions or home directories), the effort and a directory for the
   * results; or "compare" and two saved results.
   */
  public static void main(String[] args) throws IOException {
    try {
      if (args.length == 3 && args[0].equals("compare")) {
        Comparison comparison = new Comparison(Path.of(args[1]), Path.of(args[2]));
        System.out.println(comparison.render());
        System.exit(comparison.agrees() ? 0 : 1);
      } else if (args.length == 4) {
        Effort effort = Effort.named(args[2]);
        List<String> groups = groups(args[0], effort);
        // A smoke pass stays in this JVM.
        for (Jdk jdk : Jdk.find(effort == Effort.SMOKE ? List.of() : split(args[1]))) {
          measure(groups, jdk, effort, Path.of(args[3]));
        }
      } else {
        throw new IllegalArgumentException(
            "Give groups, JDKs, effort and a directory, as in: all 17,25 full results. Or give: compare first.tsv second.tsv");
      }
    } catch (IllegalArgumentException e) {
      System.err.println(e.getMessage());
      System.exit(2);
    }
  }

  /** Each round goes through all groups, so that the JVMs of a row are spread over the run. */
  private static void measure(List<String> groups, Jdk jdk, Effort effort, Path directory)
      throws IOException {
    Files.createDirectories(directory);
    Report report = new Report(Machine.describe() + ", JDK " + jdk.version(), effort);
    for (int round = 0; round < effort.rounds(); round++) {
      for (Map.Entry<String, Function<Lab, List<Row>>> group : GROUPS.entrySet()) {
        if (groups.contains(group.getKey())) {
          System.err.printf(
              "JDK %s, round %d of %d: %s",
              jdk.version(), round + 1, effort.rounds(), group.getKey());
          long start = System.nanoTime();
          report.add(group.getKey(), group.getValue().apply(new Lab(jdk, effort, round)));
          System.err.printf(", %.1f s%n", (System.nanoTime() - start) / 1e9);
        }
      }
    }
    System.out.print("\n" + report.fullTable());
    report.write(directory, "jdk-" + jdk.feature());
    System.err.println("The results are in " + directory);
  }

  private static List<String> groups(String choice, Effort effort) {
    List<String> groups = new ArrayList<>();
    for (String name : split(choice)) {
      if (name.equals("all")) {
        // A smoke pass is short, and no group may rot.
        GROUPS.keySet().stream()
            .filter(group -> effort == Effort.SMOKE || !ONLY_WHEN_NAMED.contains(group))
            .forEach(groups::add);
      } else if (name.equals("headline")) {
        groups.addAll(HEADLINE);
      } else if (GROUPS.containsKey(name)) {
        groups.add(name);
      } else {
        throw new IllegalArgumentException(
            "There is no group '"
                + name
                + "'. Choose from "
                + GROUPS.keySet()
                + ", headline or all.");
      }
    }
    return groups;
  }

  private static List<String> split(String list) {
    return List.of(list.strip().split("\\s*,\\s*", -1));
  }
}
