package io.gameloop.benchmarks.cluster;

import static io.gameloop.benchmarks.run.Unit.NANOS;
import static io.gameloop.benchmarks.run.Unit.ROOMS;
import static java.util.Objects.requireNonNull;

import io.gameloop.benchmarks.run.Figures;
import io.gameloop.benchmarks.run.Lab;
import io.gameloop.benchmarks.run.Row;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The table's rows about clusters. */
public final class ClusterRows {
  private ClusterRows() {}

  public static List<Row> cluster(Lab lab) {
    if (System.getenv(ClusterProbe.DATABASE) == null) {
      System.err.print(" is left out, since it needs PostgreSQL. Run it with .ci/with-postgres");
      return List.of();
    }
    Map<String, Figures> runs = new HashMap<>();
    for (String variant : lab.inTurn(List.of(ClusterProbe.CLUSTER, ClusterProbe.ALONE))) {
      runs.put(variant, lab.probe(ClusterProbe.class, variant));
    }
    Figures cluster = requireNonNull(runs.get(ClusterProbe.CLUSTER));
    Figures alone = requireNonNull(runs.get(ClusterProbe.ALONE));
    return List.of(
        Row.of("A room's freeze in a drain, median", NANOS, cluster.get("freeze p50")).atMost(3e8),
        Row.of("A room's freeze in a drain, p99", NANOS, cluster.get("freeze p99")).atMost(1e9),
        Row.of("From kill -9 until all rooms play", NANOS, cluster.get("recovery")).atMost(1e10),
        Row.of("A remote command less a local one", NANOS, cluster.get("remote less local"))
            .atMost(5e6),
        Row.of("Busy rooms that fill a node's 2 cores", ROOMS, cluster.get("rooms held"))
            .against("no cluster", alone.get("rooms held"))
            .atLeast(0.7));
  }
}
