package io.gameloop.diagnostics;

import java.time.Duration;
import java.util.Optional;

/** The state of a pending timer when a snapshot was taken. */
public interface TimerSnapshot extends CallbackSnapshot {
  /** {@return the class name of the timer's action} */
  String action();

  /** {@return the channel whose time the timer counts} */
  String channel();

  /** {@return the name of the scope that owns the timer, or {@code ""} if the loop does} */
  String scope();

  /** {@return the channel time until the timer fires, or empty if it never will} */
  Optional<Duration> remaining();

  /** {@return the timer's interval, or empty if it fires only once} */
  Optional<Duration> interval();

  /** {@return whether the timer is halted because its scope is disabled} */
  boolean frozen();

  /** {@return whether the timer is in a manual scope, and so fires only in its {@code runDue}} */
  boolean manual();
}
