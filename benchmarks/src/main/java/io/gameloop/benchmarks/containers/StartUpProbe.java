package io.gameloop.benchmarks.containers;

import static io.gameloop.benchmarks.run.Checks.expect;

import io.gameloop.benchmarks.run.Effort;
import io.gameloop.benchmarks.run.Figures;
import io.gameloop.benchmarks.run.Probe;
import io.gameloop.benchmarks.run.Samples;

/** Times a container's warm start-up with and without a game, in turns. */
public final class StartUpProbe implements Probe {

  @Override
  public void measure(String variant, Effort effort, Figures figures) throws Exception {
    Container container = Container.valueOf(variant);
    // The first round warms up, and the second overwrites its figures.
    for (int millis : new int[] {effort.size(container.warmUpMillis), effort.scale(600)}) {
      Samples alone = new Samples();
      Samples withGame = new Samples();
      long end = System.nanoTime() + millis * 1_000_000L;
      do {
        alone.add(time(container, false));
        withGame.add(time(container, true));
      } while (System.nanoTime() - end < 0);
      figures.put("alone", alone.median());
      figures.put("with game", withGame.median());
    }
  }

  private static double time(Container container, boolean withGame) throws Exception {
    int systems = InjectedSystems.CLASSES.length;
    InjectedSystem.built = 0;
    InjectedSystem.started = 0;
    long start = System.nanoTime();
    try (AutoCloseable running = container.start(withGame)) {
      long nanos = System.nanoTime() - start;
      expect("Systems built by " + container, InjectedSystem.built, systems);
      expect("Systems started under " + container, InjectedSystem.started, withGame ? systems : 0);
      return (double) nanos;
    }
  }
}
