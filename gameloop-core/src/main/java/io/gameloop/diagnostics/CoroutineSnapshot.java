package io.gameloop.diagnostics;

import java.time.Duration;
import java.util.Optional;

/** An unfinished coroutine at one instant. */
public interface CoroutineSnapshot {
  /** {@return a description of its routine} */
  String routine();

  /** {@return the channel whose time it counts} */
  String channel();

  /** {@return the name of the scope that owns it, or {@code ""} if the loop does} */
  String scope();

  /** {@return the channel time until its nearest delay ends, or empty if it is in none} */
  Optional<Duration> remaining();

  /** {@return whether its own pause or a disabled scope holds it} */
  boolean frozen();
}
