package io.gameloop;

import java.time.Duration;

/**
 * Limits how often an element's {@link IGameTickable#tick tick} is called, for work such as path
 * finding that need not run in every frame. The element ticks once per interval, without drift and
 * at most once a frame. Its delta is the time since its previous tick.
 */
public interface IGameTickRate extends IGameElement {
  /**
   * Returns the interval between ticks. This method is called once, on the thread that adds the
   * element. If the interval is not above zero, {@code add} throws {@link
   * IllegalArgumentException}.
   *
   * @return a positive interval, measured in the time of the element's channel
   */
  Duration getTickInterval();
}
