package io.gameloop.benchmarks.saves;

import io.gameloop.benchmarks.run.Figures;
import io.gameloop.benchmarks.run.Lab;
import io.gameloop.benchmarks.run.Row;
import io.gameloop.benchmarks.run.Unit;
import java.util.List;

/** The table's rows about saves and replays. */
public final class SaveRows {
  private SaveRows() {}

  public static List<Row> saves(Lab lab) {
    Figures usual = lab.probe(SaveProbe.class, "10000");
    Figures large = lab.probe(SaveProbe.class, "100000");
    Figures balls = lab.probe(ReplayProbe.class, "balls");
    return List.of(
        time("Loop held, for each of 10,000 saveables", usual, "save")
            .against("twice its save(), plus 20 ns", 2 * usual.get("own") + 20)
            .atMost(1),
        time("Encode each of 10,000", usual, "encode")
            .against("Jackson alone", usual.get("jackson encode"))
            .atMost(1.5),
        time("Restore each of 10,000", usual, "restore")
            .against("Jackson alone", usual.get("jackson restore"))
            .atMost(1.5),
        time("Encode each of 100,000", large, "encode")
            .against("each of 10,000", usual.get("encode")),
        time("Restore each of 100,000", large, "restore")
            .against("each of 10,000", usual.get("restore")),
        time("Recorded frame of Falling balls", balls, "recorded")
            .against("a bare one", balls.get("bare"))
            .atMost(1.05),
        time("Replayed frame of Falling balls", balls, "replayed")
            .against("a bare one", balls.get("bare"))
            .atMost(1.25),
        time("Read each frame of that recording", balls, "read")
            .against("a bare frame", balls.get("bare")),
        Row.of("An hour at 60 Hz, 10 commands a second", Unit.BYTES, balls.get("hour"))
            .atMost(5_000_000));
  }

  private static Row time(String work, Figures figures, String name) {
    return Row.of(work, Unit.NANOS, figures.get(name));
  }
}
