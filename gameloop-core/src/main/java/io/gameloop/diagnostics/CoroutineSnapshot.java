package io.gameloop.diagnostics;

import java.time.Duration;
import java.util.Optional;

/** The state of an unfinished coroutine when a snapshot was taken. */
public interface CoroutineSnapshot extends CallbackSnapshot {
  /** {@return a description of the coroutine's routine} */
  String routine();

  /** {@return the channel whose time the coroutine counts} */
  String channel();

  /** {@return the name of the scope that owns the coroutine, or {@code ""} if the loop does} */
  String scope();

  /**
   * {@return the channel time until the coroutine's earliest delay ends, or empty if it is not
   * waiting for a delay}
   */
  Optional<Duration> remaining();

  /** {@return whether the coroutine is halted because it is paused or its scope is disabled} */
  boolean frozen();

  /**
   * {@return whether the coroutine is in a manual scope, and so runs only in its {@code runDue}}
   */
  boolean manual();
}
