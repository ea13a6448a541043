package io.gameloop.host;

import io.gameloop.Subscription;

/**
 * Supplies frames to a loop. Implement it to run a loop on a toolkit's thread or on a clock of your
 * own.
 */
public interface IUpdateAdapter {

  /** Counts as no adapter: the caller drives the loop with its {@code frame} method. */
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
   * Begins to supply frames, and returns without waiting for one. May be called on any thread.
   *
   * @param target the loop to drive; call its {@code frame} and {@code drain} from one thread at a
   *     time
   * @return what ends the frames. The loop closes it once its stop work has ended, or when it is
   *     given another adapter. It does so from any thread, often from inside a frame, so closing
   *     must never block.
   */
  Subscription initialize(FrameTarget target);

  /**
   * Tells whether the calling thread is a toolkit's own, on which this adapter runs its frames. On
   * that thread, calls to the loop take effect in place between frames instead of being queued.
   * Called from any thread, and often.
   *
   * @return false unless overridden
   */
  default boolean isHostThread() {
    return false;
  }
}
