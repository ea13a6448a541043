package io.gameloop;

import java.util.concurrent.CompletableFuture;

/**
 * An element whose tick starts work that may last longer than the frame. It is not ticked again
 * until that work has finished.
 */
@FunctionalInterface
public interface IGameAsyncTickable extends IGameElement {
  /**
   * Called on the loop thread in {@link GamePhase#SCHEDULER} while the element's channel runs,
   * unless the future from the previous call is still incomplete. Frames do not wait for that
   * future.
   *
   * @param deltaTime the time since the previous call, in seconds of the channel's scaled time
   * @return the future of the work that was started. Its failure is reported, and it is cancelled
   *     when the element is removed.
   */
  CompletableFuture<?> tickAsync(float deltaTime);
}
