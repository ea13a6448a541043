package io.gameloop.internal.save;

import io.gameloop.tools.Turn;

/** Runs a replay's turns on the calling thread, which becomes the loop thread. */
public interface TurnRunner {
  /** Runs any turn but a call. */
  void run(Turn turn, long deltaNanos);

  /** Runs an action as a call that is made in place. */
  void call(Runnable action);
}
