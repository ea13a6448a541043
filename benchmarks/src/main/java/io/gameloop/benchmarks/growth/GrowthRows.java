package io.gameloop.benchmarks.growth;

import static io.gameloop.benchmarks.run.Unit.BYTES;
import static io.gameloop.benchmarks.run.Unit.NANOS;
import static java.util.stream.Collectors.joining;

import io.gameloop.benchmarks.run.Figures;
import io.gameloop.benchmarks.run.Lab;
import io.gameloop.benchmarks.run.Row;
import io.gameloop.benchmarks.run.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The table's rows about size. */
public final class GrowthRows {
  /**
   * The usual size fits the processor's cache and 100 times that does not, which makes even linear
   * work dearer for each item. Quadratic work would come out near 60.
   */
  private static final double CACHE_ALLOWANCE = 3;

  private GrowthRows() {}

  public static List<Row> churn(Lab lab) {
    Figures figures = lab.jmh(ChurnBenchmark.class);
    return List.of(
        churn("Add and remove one among 100,000", figures, "addAndRemove").atMost(3),
        churn("Replace a random one among 100,000", figures, "replaceAny"));
  }

  private static Row churn(String work, Figures figures, String benchmark) {
    return Row.of(work, NANOS, figures.get(benchmark + " 100000"))
        .against("among 1,000", figures.get(benchmark + " 1000"));
  }

  public static List<Row> growth(Lab lab) {
    List<Row> rows = new ArrayList<>();
    for (Workload workload : Workload.values()) {
      Figures figures = lab.probe(GrowthProbe.class, workload.name());
      rows.add(growth(workload, "time", NANOS, figures).atMost(CACHE_ALLOWANCE));
      if (workload.weighed) {
        rows.add(growth(workload, "heap", BYTES, figures).atMost(1));
      }
      if (workload == Workload.ROOMS) {
        rows.add(Row.of("Heap of an idle room", BYTES, figures.get("bytes 100")).atMost(8_192));
      }
    }
    return rows;
  }

  private static Row growth(Workload workload, String quantity, Unit unit, Figures figures) {
    String prefix = unit.name().toLowerCase(Locale.ROOT) + " ";
    int usual = workload.usualSize;
    double allowed = figures.get(prefix + 1) * Math.log(100.0 * usual) / Math.log(usual);
    return Row.of(workload.work + ": " + quantity, unit, figures.get(prefix + 100))
        .showing(
            Stream.of(1, 10, 100)
                .map(factor -> unit.format(figures.get(prefix + factor)))
                .collect(joining(", ")))
        .against(
            String.format(Locale.ROOT, "n log n, from %,d to %,d", usual, 100 * usual), allowed);
  }
}
