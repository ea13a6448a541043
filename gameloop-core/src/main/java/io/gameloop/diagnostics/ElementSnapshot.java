package io.gameloop.diagnostics;

import io.gameloop.GamePhase;
import io.gameloop.IGameLoop;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The state of a registered element when a snapshot was taken. */
public interface ElementSnapshot {
  /** {@return the element's position in the loop's order, counted from 0} */
  int index();

  /**
   * {@return the name of the element's class, or of its target's class if it is a container's
   * proxy}
   */
  String className();

  /** {@return the element's channel} */
  String channel();

  /** {@return the element's priority} */
  int priority();

  /** {@return the name of the scope that owns the element, or {@code ""} if the loop does} */
  String scope();

  /** {@return whether the element itself is enabled, whether or not its scope is} */
  boolean enabled();

  /** {@return the phases for which the element has a callback} */
  Set<GamePhase> phases();

  /** {@return a description of each of the element's conditions, such as {@code "states PLAY"}} */
  List<String> conditions();

  /** {@return the number of times that the element has failed} */
  long errors();

  /** {@return the callback and the exception class of the element's latest failure} */
  Optional<String> lastError();

  /**
   * {@return a moving average of the element's time per frame, or empty if it has not been timed}
   * It is zero if none of the latest 256 frames has called the element.
   */
  Optional<Duration> averageTime();

  /**
   * {@return the element's longest time in one of the latest 64 to 128 frames, or empty if it has
   * not been timed}
   */
  Optional<Duration> longestTime();

  /** {@return whether the element is ticking, as its {@link #explanation} says} */
  boolean ticking();

  /** {@return the result of {@link IGameLoop#explain} for the element} */
  String explanation();
}
