package io.gameloop.benchmarks.scheduling;

import io.gameloop.benchmarks.report.Machine;
import java.util.Arrays;

/**
 * What a game writes in place of coroutines: state machines behind an interface, each of which
 * waits a frame, acts and waits again. There are three classes, in turn. With fewer, the JIT would
 * inline the call, which it cannot do in a real game.
 */
final class StateMachines {
  private interface Machine {
    void resume();
  }

  private abstract static class Waiting implements Machine {
    private final Runnable action;
    private int framesLeft = 1;

    Waiting(Runnable action) {
      this.action = action;
    }

    final void advance() {
      if (--framesLeft == 0) {
        action.run();
        framesLeft = 1;
      }
    }
  }

  private static final class First extends Waiting {
    First(Runnable action) {
      super(action);
    }

    @Override
    public void resume() {
      advance();
    }
  }

  private static final class Second extends Waiting {
    Second(Runnable action) {
      super(action);
    }

    @Override
    public void resume() {
      advance();
    }
  }

  private static final class Third extends Waiting {
    Third(Runnable action) {
      super(action);
    }

    @Override
    public void resume() {
      advance();
    }
  }

  private final Machine[] machines;

  StateMachines(int count, Runnable action) {
    machines = new Machine[count];
    Arrays.setAll(
        machines,
        i ->
            switch (i % 3) {
              case 0 -> new First(action);
              case 1 -> new Second(action);
              default -> new Third(action);
            });
  }

  void frame() {
    for (Machine machine : machines) {
      machine.resume();
    }
  }
}
