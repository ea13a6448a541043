package io.gameloop.engine;

import io.gameloop.IGameRegistry;
import io.gameloop.runtime.GameLoop;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** What a start-up starts and closes: a whole loop, or a level on one. */
sealed interface Stage permits OwnedLoop, JoinedLevel {
  GameLoop loop();

  /** Where its systems go. */
  IGameRegistry registry();

  /** The start-up whose plugins and services this stage may use, besides its own. */
  Optional<StageStartup> owner();

  /** Sees to it that the start-up hears {@code closing} and then {@code closed}, once each. */
  void watch(StageStartup startup);

  /** Gets the start-up's first step to the loop thread. It may be run more than once. */
  void launch(Runnable firstStep);

  /**
   * Lets what is added from now on take part, once the current pass has ended. Loop thread only.
   */
  default void admit() {}

  /** Lets the systems hear init and start. Loop thread only. */
  CompletableFuture<Void> begin();

  boolean isClosing();

  /**
   * Closes it, from any thread. The future completes after the start-up has heard {@code closed}.
   */
  CompletableFuture<Void> close();
}
