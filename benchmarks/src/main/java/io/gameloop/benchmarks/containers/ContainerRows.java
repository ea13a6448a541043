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
        withLoop(lab, Container.GUICE, "Guice"),
        withLoop(lab, Container.SPRING, "Spring"),
        withLoop(lab, Container.DAGGER, "Dagger"),
        row(
            lab,
            Container.DAGGER_BY_HAND,
            "The same with no loop: sort and start by hand",
            "Dagger"));
  }

  private static Row withLoop(Lab lab, Container container, String name) {
    return row(lab, container, "Warm start of 1,000 systems under " + name, name).atMost(1.2);
  }

  private static Row row(Lab lab, Container container, String work, String name) {
    Figures figures = lab.probe(StartUpProbe.class, container.name());
    return Row.of(work, NANOS, figures.get("with game"))
        .against(name + " alone", figures.get("alone"));
  }
}
