package io.gameloop.benchmarks.scheduling;

import static io.gameloop.benchmarks.run.Checks.expect;

import io.gameloop.benchmarks.run.Side;
import io.gameloop.benchmarks.run.Sides;

/** Work among 100,000 timers. A side is what is done and then the scheduler. */
public final class TimerSides implements Sides {
  @Override
  public Side build(String name) {
    String[] words = name.split(" ", -1);
    if (words[0].equals("idle")) {
      GameLoopTimers timers = new GameLoopTimers();
      return filled(timers, Integer.parseInt(words[1]), timers::frame);
    }
    if (words[0].equals("timeout")) {
      return words[1].equals("AGRONA") ? new Timeouts().onWheel() : new Timeouts().onLoop();
    }
    Timers timers =
        switch (words[1]) {
          case "GAMELOOP" -> new GameLoopTimers();
          case "EXECUTOR" -> new ExecutorTimers();
          case "AGRONA" -> new AgronaTimers();
          case "GDX" -> new GdxTimers();
          default -> throw new IllegalArgumentException("There is no side " + name);
        };
    return filled(
        timers, Timers.PENDING, words[0].equals("move") ? timers::moveAny : timers::replaceAny);
  }

  private static Side filled(Timers timers, int count, Runnable work) {
    timers.fill(count);
    return new Side(
        work,
        () -> {
          long pending = timers.pending();
          timers.close();
          expect("Timers pending in " + timers.getClass().getSimpleName(), pending, count);
        });
  }
}
