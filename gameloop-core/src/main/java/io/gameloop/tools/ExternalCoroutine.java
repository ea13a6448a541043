package io.gameloop.tools;

import io.gameloop.coroutine.Routine;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * A coroutine of the loop whose code is suspended and resumed by another library, such as Kotlin's.
 * The loop does its waiting, so it follows its channel and scope like any other coroutine, and is
 * listed in snapshots and saves. It may have several waits at once, such as a delay and a timeout.
 * {@code io.gameloop.runtime.CoroutineTools} starts one.
 *
 * <p>Any thread may call these methods, and no call is refused for a full queue. On the loop thread
 * a call takes effect at once, unless it comes from a routine that this coroutine awaits. In that
 * case it takes effect when that routine's current step returns. Callbacks run on the loop thread,
 * or on the caller's if the loop has closed.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
public interface ExternalCoroutine {
  /** Is told once that a wait has ended, unless the wait is {@linkplain #cancel cancelled}. */
  @FunctionalInterface
  interface IWaiter {
    /**
     * Continues after the wait. What this throws is reported.
     *
     * @param failure null if the wait ended normally, a {@link CancellationException} if the
     *     coroutine has ended, or else what the awaited routine failed with
     */
    void resume(@Nullable Throwable failure);
  }

  /**
   * Runs a routine as part of this coroutine. A delay that is awaited inside {@link IWaiter#resume}
   * is credited with the time by which the previous delay was overshot.
   *
   * @param routine the routine, which runs up to its first wait at once
   * @param waiter is resumed when the routine ends, which may be before this method returns
   */
  void await(Routine routine, IWaiter waiter);

  /**
   * Waits for the next time that the loop takes up finished work in this coroutine's channel, as
   * {@link Routine#future} does once its work is done.
   *
   * @param waiter is resumed at that time
   */
  void awaitTurn(IWaiter waiter);

  /**
   * Ends a wait without resuming its waiter. An awaited routine is stopped.
   *
   * @param waiter the waiter; one that is not waiting is ignored
   */
  void cancel(IWaiter waiter);

  /**
   * Runs code even if the channel or the scope is halted, or this coroutine has ended. It is for a
   * coroutine's first step and for its clean-up.
   *
   * @param code the code; what it throws is reported
   */
  void runNow(Runnable code);

  /**
   * Reports a failure under this coroutine's name, even if it has ended.
   *
   * @param failure the failure
   */
  void report(Throwable failure);

  /** Ends this coroutine because its code has finished. This has no effect once it has ended. */
  void finish();
}
