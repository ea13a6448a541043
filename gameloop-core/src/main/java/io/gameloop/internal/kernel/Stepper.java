package io.gameloop.internal.kernel;

import io.gameloop.GameState;
import io.gameloop.internal.lifecycle.Game;
import io.gameloop.internal.thread.LoopFuture;
import java.util.ArrayDeque;

/** Runs single frames of a paused game as if it were playing. */
final class Stepper {
  private record Request(int frames, LoopFuture<Void> future) {}

  private final Kernel kernel;
  private final ArrayDeque<Request> asked = new ArrayDeque<>(0);

  Stepper(Kernel kernel) {
    this.kernel = kernel;
  }

  void add(int frames, LoopFuture<Void> future) {
    asked.add(new Request(frames, future));
  }

  /** Called outside any frame. Steps that these frames ask for wait for the next turn. */
  void runAsked() {
    for (int left = asked.size(); left > 0; left--) {
      Request request = asked.removeFirst();
      try {
        for (int i = 0; i < request.frames() && mayStep() && !request.future().isCancelled(); i++) {
          step();
        }
        request.future().settle(null);
      } catch (Throwable escaping) {
        request.future().settle(escaping);
        throw escaping;
      }
    }
  }

  private boolean mayStep() {
    Game game = kernel.lifecycle.game();
    return game.state() == GameState.PAUSE && !game.isHalted();
  }

  private void step() {
    Game game = kernel.lifecycle.game();
    game.setStepping(true);
    try {
      kernel.frames.run(kernel.settings.stepNanos());
    } finally {
      game.setStepping(false);
    }
  }
}
