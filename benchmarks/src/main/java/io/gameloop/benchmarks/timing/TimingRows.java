package io.gameloop.benchmarks.timing;

import static io.gameloop.benchmarks.run.Unit.BYTES;
import static io.gameloop.benchmarks.run.Unit.NANOS;

import io.gameloop.benchmarks.run.Figures;
import io.gameloop.benchmarks.run.Lab;
import io.gameloop.benchmarks.run.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The table's rows about {@code setSystemTiming}. */
public final class TimingRows {
  private static final List<String> CALLBACKS = List.of("system", "timer", "listener");

  private TimingRows() {}

  public static List<Row> timing(Lab lab) {
    // A loop that never times is compiled without that path, so the two sides share no code.
    Figures figures =
        lab.alternate(
            TimingSides.class,
            CALLBACKS.stream()
                .flatMap(kind -> Stream.of(kind + " on", kind + " off"))
                .toArray(String[]::new));
    List<Row> rows = new ArrayList<>();
    for (String kind : CALLBACKS) {
      rows.add(
          Row.of(
                  "Added by timing to a call of a " + kind,
                  NANOS,
                  figures.get(kind + " on") - figures.get(kind + " off"))
              .atMost(100));
      rows.add(
          Row.of("Allocated by a timed call of a " + kind, BYTES, figures.get(kind + " on bytes"))
              .atMost(0));
    }
    return rows;
  }
}
