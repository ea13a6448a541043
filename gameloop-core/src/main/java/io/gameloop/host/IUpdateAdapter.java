package io.gameloop.host;

import io.gameloop.Subscription;

/**
 * Supplies frames to a loop. Implement it to run a loop on a toolkit's thread or on a clock of your
 * own.
 */
public interface IUpdateAdapter {

  /**
   * Supplies no frames. With this adapter, the application calls the loop's {@code frame} itself.
   */
  IUpdateAdapter MANUAL =
      new IUpdateAdapter() {
        @Override
        public Subscription initialize(FrameTarget target) {
          return () -> {};
        }

        @Override
        public String toString() {
          return "IUpdateAdapter.MANUAL";
        }
      };

  /**
   * Begins to supply frames, and returns without waiting for one. It may be called on any thread.
   *
   * @param target the loop to drive; call its {@code frame} and {@code drain} from one thread at a
   *     time
   * @return a subscription that ends the frames when it is closed. The loop closes it once its stop
   *     work has ended, or when it is given another adapter. It does so from any thread, often from
   *     inside a frame, so closing must never block.
   */
  Subscription initialize(FrameTarget target);

  /**
   * Tells whether the calling thread is a toolkit's own, on which this adapter runs its frames. On
   * that thread, calls to the loop take effect in place between frames instead of being queued. The
   * loop calls this method often and from any thread, so it must be cheap.
   *
   * @return false unless overridden
   */
  default boolean isHostThread() {
    return false;
  }
}
