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
        row(lab, Container.GUICE, "Guice"),
        row(lab, Container.DAGGER, "Dagger"),
        row(lab, Container.SPRING, "Spring"));
  }

  private static Row row(Lab lab, Container container, String name) {
    Figures figures = lab.probe(StartUpProbe.class, container.name());
    return Row.of("Warm start of 1,000 systems under " + name, NANOS, figures.get("with game"))
        .against(name + " alone", figures.get("alone"))
        .atMost(1.2);
  }
}
