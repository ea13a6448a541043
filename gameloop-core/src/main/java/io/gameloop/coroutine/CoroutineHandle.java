package io.gameloop.coroutine;

import java.util.concurrent.CompletableFuture;

/**
 * One run of a {@link Routine}. Any thread may use it: on the loop thread a call takes effect in
 * place, and from another it is queued for the next frame.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
public interface CoroutineHandle {
  /** {@return whether it has ended: normally, by failing or by being stopped} */
  boolean isFinished();

  /** {@return whether {@link #pause} holds it, whatever its channel and scope are doing} */
  boolean isPaused();

  /** Holds it where it is, keeping what remains of its wait. Does nothing once it has ended. */
  void pause();

  /** Lets it go on after {@link #pause}. Otherwise does nothing. */
  void resume();

  /**
   * Ends it and all that is nested in it, innermost first, running each {@code andFinally} once.
   * Does nothing once it has ended.
   */
  void stop();

  /**
   * {@return a future that completes on the loop thread when it ends, fails with its error, or is
   * cancelled if it is stopped}
   */
  CompletableFuture<Void> whenFinished();
}
