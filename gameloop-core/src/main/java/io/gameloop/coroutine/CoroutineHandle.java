package io.gameloop.coroutine;

import java.util.concurrent.CompletableFuture;

/**
 * A handle to a coroutine, which is one run of a {@link Routine}. It may be used from any thread.
 * On the loop thread a call takes effect immediately; from another thread it is queued for the next
 * frame.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
public interface CoroutineHandle {
  /** {@return whether the coroutine has ended, be it normally, by failing or by being stopped} */
  boolean isFinished();

  /**
   * {@return whether {@link #pause} has paused the coroutine, regardless of its channel and scope}
   */
  boolean isPaused();

  /**
   * Pauses the coroutine. The time that is left of its current wait is kept. This has no effect
   * once the coroutine has ended.
   */
  void pause();

  /** Resumes the coroutine after {@link #pause}. This has no effect if it is not paused. */
  void resume();

  /**
   * Stops the coroutine and every routine that is nested in it, innermost first, and runs each
   * {@code andFinally} action once. This has no effect once the coroutine has ended.
   */
  void stop();

  /**
   * Returns a future that completes on the loop thread when the coroutine ends.
   *
   * @return a future that fails with the coroutine's exception if it fails, and is cancelled if it
   *     is stopped
   */
  CompletableFuture<Void> whenFinished();
}
