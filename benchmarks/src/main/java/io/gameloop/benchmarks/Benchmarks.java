package io.gameloop.benchmarks;

import io.gameloop.benchmarks.containers.ContainerRows;
import io.gameloop.benchmarks.events.EventRows;
import io.gameloop.benchmarks.frames.FrameRows;
import io.gameloop.benchmarks.growth.GrowthRows;
import io.gameloop.benchmarks.hosting.HostingRows;
import io.gameloop.benchmarks.run.Effort;
import io.gameloop.benchmarks.run.Jdk;
import io.gameloop.benchmarks.run.Lab;
import io.gameloop.benchmarks.run.Row;
import io.gameloop.benchmarks.run.Table;
import io.gameloop.benchmarks.scheduling.SchedulingRows;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Measures the chosen groups on the chosen JDKs. Progress goes to standard error and the table to
 * standard output. An unmet goal is shown; only a measurement that fails or does the wrong work
 * fails the run.
 */
public final class Benchmarks {
  private static final Map<String, Function<Lab, List<Row>>> GROUPS = new LinkedHashMap<>();

  static {
    GROUPS.put("dispatch", FrameRows::dispatch);
    GROUPS.put("game", FrameRows::game);
    GROUPS.put("cold", FrameRows::cold);
    GROUPS.put("timers", SchedulingRows::timers);
    GROUPS.put("coroutines", SchedulingRows::coroutines);
    GROUPS.put("scopes", SchedulingRows::scopes);
    GROUPS.put("channels", SchedulingRows::channels);
    GROUPS.put("events", EventRows::events);
    GROUPS.put("churn", GrowthRows::churn);
    GROUPS.put("growth", GrowthRows::growth);
    GROUPS.put("containers", ContainerRows::containers);
    GROUPS.put("pacing", HostingRows::pacing);
    GROUPS.put("rooms", HostingRows::rooms);
    GROUPS.put("isolation", HostingRows::isolation);
    GROUPS.put("recording", HostingRows::recording);
    GROUPS.put("capacity", HostingRows::capacity);
  }

  private Benchmarks() {}

  /** Takes the groups (or "all"), the JDKs (versions or home directories), and the effort. */
  public static void main(String[] args) {
    List<String> groups;
    List<Jdk> jdks;
    Effort effort;
    try {
      if (args.length != 3) {
        throw new IllegalArgumentException("Give groups, JDKs and effort, as in: all 17,25 full");
      }
      groups = groups(args[0]);
      effort = Effort.named(args[2]);
      // A smoke pass stays in this JVM.
      jdks = Jdk.find(effort == Effort.SMOKE ? List.of() : split(args[1]));
    } catch (IllegalArgumentException e) {
      System.err.println(e.getMessage());
      System.exit(2);
      return;
    }
    Table table = new Table(effort);
    for (Jdk jdk : jdks) {
      GROUPS.forEach(
          (name, group) -> {
            if (groups.contains(name)) {
              System.err.printf("Measuring %s on JDK %s%n", name, jdk.version());
              table.add(jdk, name, group.apply(new Lab(jdk, effort)));
            }
          });
    }
    System.out.print(table.render());
  }

  private static List<String> groups(String choice) {
    List<String> groups = choice.equals("all") ? List.copyOf(GROUPS.keySet()) : split(choice);
    for (String group : groups) {
      if (!GROUPS.containsKey(group)) {
        throw new IllegalArgumentException(
            "There is no group '" + group + "'. Choose from " + GROUPS.keySet() + ", or all.");
      }
    }
    return groups;
  }

  private static List<String> split(String list) {
    return List.of(list.strip().split("\\s*,\\s*", -1));
  }
}
