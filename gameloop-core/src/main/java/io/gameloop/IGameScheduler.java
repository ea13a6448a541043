package io.gameloop;

import io.gameloop.coroutine.CoroutineHandle;
import io.gameloop.coroutine.Routine;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;

/**
 * Runs timers, coroutines and tasks on the loop thread, for a loop or a {@link GameScope}. Any <a
 * href="package-summary.html#threads">thread</a> may call it.
 *
 * <p>Timers and coroutines count their channel's time, so they obey its pause and time scale, and
 * cost nothing per frame while they wait. They run in {@link GamePhase#SCHEDULER}: channel by
 * channel in order of name, then by deadline, then by creation. They outlive a stop or restart,
 * unless made through {@link Transition#scope}. A duration too long for nanoseconds never ends.
 *
 * <p>Where no channel is named, it is {@link GameLoopChannels#DEFAULT}; in an element's {@link
 * Transition#scope}, it is that element's.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
public interface IGameScheduler {
  /**
   * Runs an action {@linkplain #once(Duration, Runnable, String) once}, in the default channel.
   *
   * @param delay channel time to wait
   * @param action runs on the loop thread
   * @return the timer's handle
   * @throws IllegalArgumentException if the delay is negative
   * @throws IllegalStateException if the scope is closed or the loop destroyed
   */
  TimerHandle once(Duration delay, Runnable action);

  /**
   * Runs an action once, after a delay. A timer made by a timer's action waits at least for the
   * next frame.
   *
   * @param delay channel time to wait
   * @param action runs on the loop thread
   * @param channel whose time to count
   * @return the timer's handle
   * @throws IllegalArgumentException if the delay is negative or the channel blank
   * @throws IllegalStateException if the scope is closed or the loop destroyed
   */
  TimerHandle once(Duration delay, Runnable action, String channel);

  /**
   * Runs an action {@linkplain #every(Duration, Runnable, String) repeatedly}, in the default
   * channel.
   *
   * @param interval channel time before the first call, and between calls
   * @param action runs on the loop thread
   * @return the timer's handle
   * @throws IllegalArgumentException if the interval is not above zero
   * @throws IllegalStateException if the scope is closed or the loop destroyed
   */
  TimerHandle every(Duration interval, Runnable action);

  /**
   * Runs an action once for each interval that passes, so it never drifts and a long frame may run
   * it several times. Calls beyond 1,000 in one frame are dropped, with a warning.
   *
   * @param interval channel time before the first call, and between calls
   * @param action runs on the loop thread
   * @param channel whose time to count
   * @return the timer's handle
   * @throws IllegalArgumentException if the interval is not above zero, or the channel is blank
   * @throws IllegalStateException if the scope is closed or the loop destroyed
   */
  TimerHandle every(Duration interval, Runnable action, String channel);

  /**
   * {@linkplain #startCoroutine(Routine, String) Starts} a coroutine in the default channel.
   *
   * @param routine what to run
   * @return the handle of this run
   * @throws IllegalStateException if the scope is closed or the loop destroyed
   */
  CoroutineHandle startCoroutine(Routine routine);

  /**
   * Starts a coroutine. On the loop thread it runs up to its first wait at once. Later steps run
   * only while the channel runs. A failure ends it, and is reported.
   *
   * @param routine what to run; it may be started any number of times
   * @param channel whose time to count
   * @return the handle of this run
   * @throws IllegalArgumentException if the channel is blank
   * @throws IllegalStateException if the scope is closed or the loop destroyed
   */
  CoroutineHandle startCoroutine(Routine routine, String channel);

  /**
   * Cancels a timer. Cancelled on the loop thread, it never fires again, even if due in the same
   * frame. Cancelling one that has ended does nothing.
   *
   * @param handle what making the timer returned
   */
  void cancel(TimerHandle handle);

  /**
   * Cancels every timer and stops every coroutine. A scope reaches its own and its children's; the
   * loop reaches all.
   */
  void cancelAll();

  /** {@return the number of timers and coroutines that {@link #cancelAll} would end} */
  int getScheduledCount();

  /**
   * Queues a task for the start of the next frame, whatever the game's state and even on the loop
   * thread. So {@code scheduler::execute} is an {@link Executor} that brings results back to the
   * game. A closed scope silently drops its tasks, so a late result cannot reach a player who has
   * left.
   *
   * @param task runs on the loop thread; its failure is reported
   * @throws RejectedExecutionException if the queue is full, or the loop has closed
   */
  void execute(Runnable task);

  /**
   * Runs a task on the loop thread: in place if this is that thread, and else through the queue.
   * This is how other threads read game state.
   *
   * @param <T> the type of the result
   * @param task the task to run
   * @return its result or its failure, which is not reported; cancelled if the scope closes first
   * @throws RejectedExecutionException if the queue is full, or the loop has closed
   */
  <T extends @Nullable Object> CompletableFuture<T> call(Callable<T> task);
}
