package io.gameloop.diagnostics;

import java.time.Duration;
import java.util.Optional;

/** What a snapshot tells of the code behind a timer, a coroutine or a subscription. */
public interface CallbackSnapshot {
  /** {@return the class of the system that it belongs to, as in {@link TimedCall#owner}} */
  String owner();

  /** {@return the method, file and line that first gave its code to a loop} */
  Optional<String> origin();

  /**
   * {@return a moving average of its time in the latest frames that called it, or empty if none was
   * timed}
   */
  Optional<Duration> averageTime();

  /** {@return its longest time in one of those frames, or empty if none was timed} */
  Optional<Duration> longestTime();
}
