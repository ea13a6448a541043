package io.gameloop.benchmarks.growth;

import static io.gameloop.benchmarks.run.Unit.BYTES;
import static io.gameloop.benchmarks.run.Unit.NANOS;

import io.gameloop.benchmarks.run.Figures;
import io.gameloop.benchmarks.run.Lab;
import io.gameloop.benchmarks.run.Row;
import io.gameloop.benchmarks.run.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The table's rows about size. */
public final class GrowthRows {
  /**
   * The usual size fits the processor's cache and 100 times that does not, which makes even linear
   * work dearer for each item. Quadratic work would come out near 60.
   */
  private static final double CACHE_ALLOWANCE = 3;

  /** The most that rounds to 5.6 KB. */
  private static final double IDLE_ROOM_BYTES = 5_649;

  private GrowthRows() {}

  public static List<Row> churn(Lab lab) {
    Figures nanos =
        lab.alternate(
            ChurnSides.class,
            Lab.sharingCode("add 1000", "add 100000", "replace 1000", "replace 100000"));
    return List.of(
        churn("Add and remove one among 100,000", nanos, "add").atMost(3),
        churn("Replace a random one among 100,000", nanos, "replace"));
  }

  private static Row churn(String work, Figures nanos, String change) {
    return Row.of(work, NANOS, nanos.get(change + " 100000"))
        .against("among 1,000", nanos.get(change + " 1000"));
  }

  public static List<Row> growth(Lab lab) {
    List<Row> rows = new ArrayList<>();
    Figures nanos = lab.probe(GrowthProbe.class, "time");
    for (Workload workload : Workload.values()) {
      rows.add(growth(workload, "time", NANOS, nanos).atMost(CACHE_ALLOWANCE));
    }
    if (lab.isFirstRound()) {
      Figures bytes = lab.probe(GrowthProbe.class, "heap");
      for (Workload workload : Workload.values()) {
        if (workload.weighed) {
          rows.add(growth(workload, "heap", BYTES, bytes).atMost(1));
        }
      }
      rows.add(
          Row.of("Heap of an idle room", BYTES, bytes.get("ROOMS large")).atMost(IDLE_ROOM_BYTES));
    }
    return rows;
  }

  private static Row growth(Workload workload, String quantity, Unit unit, Figures figures) {
    int usual = workload.usualSize;
    double allowed = figures.get(workload + " usual") * Math.log(100.0 * usual) / Math.log(usual);
    return Row.of(workload.work + ": " + quantity, unit, figures.get(workload + " large"))
        .against(
            String.format(Locale.ROOT, "n log n, from %,d to %,d", usual, 100 * usual), allowed);
  }
}
