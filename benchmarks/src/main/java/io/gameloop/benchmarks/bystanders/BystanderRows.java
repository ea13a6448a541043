package io.gameloop.benchmarks.bystanders;

import static io.gameloop.benchmarks.run.Unit.BYTES;
import static io.gameloop.benchmarks.run.Unit.NANOS;

import io.gameloop.benchmarks.run.Figures;
import io.gameloop.benchmarks.run.Lab;
import io.gameloop.benchmarks.run.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The table's rows about bystanders. */
public final class BystanderRows {
  private static final String FEW = "among 200";

  private BystanderRows() {}

  public static List<Row> bystanders(Lab lab) {
    String few = " " + lab.effort().size(200);
    String many = " " + lab.effort().size(20_000);
    // Both sizes of a task run the same compiled code, so whatever else shaped it favours neither.
    String[] sides =
        Stream.of(Task.values())
            .flatMap(task -> Stream.of(task + few, task + many))
            .toArray(String[]::new);
    Figures figures = lab.alternate(BystanderSides.class, Lab.sharingCode(sides));
    List<Row> rows = new ArrayList<>();
    for (Task task : Task.values()) {
      rows.add(
          Row.of(task.work, NANOS, figures.get(task + many))
              .against(FEW, figures.get(task + few))
              .atMost(3));
      if (task == Task.RULE) {
        rows.add(
            Row.of("Allocated by that", BYTES, figures.get(task + many + " bytes"))
                .against(FEW, figures.get(task + few + " bytes"))
                .atMost(3));
      }
    }
    return rows;
  }
}
