package io.gameloop;

import java.time.Duration;

/**
 * Thins an element's {@link IGameTickable#tick tick} to an interval, for work such as path finding
 * that need not run in every frame. It ticks at most once a frame and without drift, and its delta
 * is the time since its last tick.
 */
public interface IGameTickRate extends IGameElement {
  /**
   * Returns how often to tick. Read once, on the thread that adds the element, where an interval
   * that is not above zero makes {@code add} throw {@link IllegalArgumentException}.
   *
   * @return an interval of its channel's time, above zero
   */
  Duration getTickInterval();
}
