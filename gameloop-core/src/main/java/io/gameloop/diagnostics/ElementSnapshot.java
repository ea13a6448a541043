package io.gameloop.diagnostics;

import io.gameloop.GamePhase;
import io.gameloop.IGameLoop;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;

/** A registered element at one instant. */
public interface ElementSnapshot {
  /** {@return its place in the loop's order, counted from 0} */
  int index();

  /** {@return the name of its class; for a container's proxy, that of the class behind it} */
  String className();

  /** {@return its channel} */
  String channel();

  /** {@return its priority} */
  int priority();

  /** {@return the name of the scope that owns it, or {@code ""} if the loop does} */
  String scope();

  /** {@return its own setting, whatever its scope's} */
  boolean enabled();

  /** {@return the phases that it has a callback for} */
  Set<GamePhase> phases();

  /** {@return the number of its failures} */
  long errors();

  /** {@return the callback and the exception's class of its latest failure} */
  Optional<String> lastError();

  /** {@return a moving average of its time in a frame, or empty if it has not been timed} */
  Optional<Duration> averageTime();

  /** {@return its longest time in one frame, or empty if it has not been timed} */
  Optional<Duration> longestTime();

  /** {@return what {@link IGameLoop#explain} said of it} */
  String explanation();
}
