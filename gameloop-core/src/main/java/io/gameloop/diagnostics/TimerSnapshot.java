package io.gameloop.diagnostics;

import java.time.Duration;
import java.util.Optional;

/** A pending timer at one instant. */
public interface TimerSnapshot {
  /** {@return the name of its action's class} */
  String action();

  /** {@return the channel whose time it counts} */
  String channel();

  /** {@return the name of the scope that owns it, or {@code ""} if the loop does} */
  String scope();

  /** {@return the channel time until it fires, or empty if it never will} */
  Optional<Duration> remaining();

  /** {@return its interval, or empty if it fires once} */
  Optional<Duration> interval();

  /** {@return whether a disabled scope holds it} */
  boolean frozen();
}
