package io.gameloop.engine;

import io.gameloop.IGameRegistry;
import java.util.concurrent.CompletableFuture;

/** What a start-up starts and closes: a whole loop, or a level on one. */
interface StartupTarget {
  /** Returns the loop, or the level's scope. */
  IGameRegistry registry();

  /**
   * Runs one action when the target begins to close, and another when all its systems have heard
   * destroy.
   */
  void onClose(Runnable closing, Runnable closed);

  /** Gets the start-up's first step to the loop thread. The step may be run more than once. */
  void launch(Runnable firstStep);

  /** Lets the systems take part, once the current pass has ended. For the loop thread. */
  default void admit() {}

  /** Lets the systems hear init and start. For the loop thread. */
  CompletableFuture<Void> begin();

  boolean isClosing();

  /** Closes it, from any thread. The future completes after the {@code closed} action has run. */
  CompletableFuture<Void> close();
}
