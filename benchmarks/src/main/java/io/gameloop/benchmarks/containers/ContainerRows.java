package io.gameloop.benchmarks.containers;

import static io.gameloop.benchmarks.run.Unit.NANOS;

import io.gameloop.benchmarks.run.Figures;
import io.gameloop.benchmarks.run.Lab;
import io.gameloop.benchmarks.run.Row;
import java.util.List;

/** The table's rows about containers. */
public final class ContainerRows {
  private ContainerRows() {}

  public static List<Row> containers(Lab lab) {
    return List.of(
        added(lab, Container.GUICE, "Guice"),
        added(lab, Container.SPRING, "Spring"),
        added(lab, Container.DAGGER, "Dagger"));
  }

  private static Row added(Lab lab, Container container, String name) {
    Figures nanos = lab.probe(StartUpProbe.class, container.name());
    return Row.of(
        "Added to a warm start of 1,000 systems under " + name,
        NANOS,
        nanos.get("with game") - nanos.get("alone"));
  }
}
