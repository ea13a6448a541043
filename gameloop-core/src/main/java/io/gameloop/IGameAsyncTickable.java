package io.gameloop;

import java.util.concurrent.CompletableFuture;

/** An element whose tick starts work that may outlast the frame, and must not overlap itself. */
@FunctionalInterface
public interface IGameAsyncTickable extends IGameElement {
  /**
   * Called on the loop thread in {@link GamePhase#SCHEDULER} while its channel runs, unless the
   * future of the last call is still unfinished. Frames do not wait for that future.
   *
   * @param deltaTime seconds of the channel's scaled time since the last call
   * @return the work begun; its failure is reported, and it is cancelled when the element leaves
   */
  CompletableFuture<?> tickAsync(float deltaTime);
}
