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
 * Runs timers, coroutines and tasks on the loop thread, on behalf of a loop or a {@link GameScope}.
 * Its methods may be called from any <a href="package-summary.html#threads">thread</a>.
 *
 * <p>Timers and coroutines count the time of their channel, so its pause and time scale apply to
 * them. They cost nothing per frame while they wait. Except in a {@linkplain
 * IGameChannels#setChannelFixed fixed channel} or a {@link ManualScope}, they run in {@link
 * GamePhase#SCHEDULER}, ordered by the name of their channel, then by deadline, and then by when
 * they were created. They survive a stop or restart, unless they were created through {@link
 * Transition#scope}. A duration that is too long to count in nanoseconds never ends.
 *
 * <p>Methods that take no channel use {@link GameLoopChannels#DEFAULT}. In an element's {@link
 * Transition#scope}, they use that element's channel.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
public interface IGameScheduler {
  /**
   * Runs an action {@linkplain #once(Duration, Runnable, String) once}, in the default channel.
   *
   * @param delay how long to wait, in the channel's time
   * @param action the action to run on the loop thread
   * @return the timer's handle
   * @throws IllegalArgumentException if the delay is negative
   * @throws IllegalStateException if the scope is closed or the loop is destroyed
   */
  TimerHandle once(Duration delay, Runnable action);

  /**
   * Runs an action once, after a delay. A timer that is created by another timer's action does not
   * fire before the next frame.
   *
   * @param delay how long to wait, in the channel's time
   * @param action the action to run on the loop thread
   * @param channel the channel whose time is counted
   * @return the timer's handle
   * @throws IllegalArgumentException if the delay is negative or the channel blank
   * @throws IllegalStateException if the scope is closed or the loop is destroyed
   */
  TimerHandle once(Duration delay, Runnable action, String channel);

  /**
   * Runs an action {@linkplain #every(Duration, Runnable, String) repeatedly}, in the default
   * channel.
   *
   * @param interval the channel's time before the first call, and between calls
   * @param action the action to run on the loop thread
   * @return the timer's handle
   * @throws IllegalArgumentException if the interval is not above zero
   * @throws IllegalStateException if the scope is closed or the loop is destroyed
   */
  TimerHandle every(Duration interval, Runnable action);

  /**
   * Runs an action once for each interval that passes. The timer therefore never drifts, and a long
   * frame may run the action several times. Calls beyond 1,000 in one frame are dropped, with a
   * warning.
   *
   * @param interval the channel's time before the first call, and between calls
   * @param action the action to run on the loop thread
   * @param channel the channel whose time is counted
   * @return the timer's handle
   * @throws IllegalArgumentException if the interval is not above zero, or the channel is blank
   * @throws IllegalStateException if the scope is closed or the loop is destroyed
   */
  TimerHandle every(Duration interval, Runnable action, String channel);

  /**
   * {@linkplain #sendAfter(Duration, Object, String) Delivers} a command after a delay, in the
   * default channel.
   *
   * @param delay the channel time to wait
   * @param command the command
   * @return the timer's handle
   * @throws IllegalArgumentException if the delay is negative
   * @throws IllegalStateException if the scope is closed or the loop is destroyed
   */
  TimerHandle sendAfter(Duration delay, Object command);

  /**
   * Delivers a command once, after a delay. When the timer fires, the command's {@linkplain
   * IGameCommandHandler handlers} run in place. Unlike a timer with a {@code Runnable}, this one
   * can be saved, and its handle may be part of a {@linkplain IGameSaveable saved state}.
   *
   * @param delay the channel time to wait
   * @param command the command, which should be immutable
   * @param channel the channel whose time to count
   * @return the timer's handle
   * @throws IllegalArgumentException if the delay is negative or the channel is blank
   * @throws IllegalStateException if the scope is closed or the loop is destroyed
   */
  TimerHandle sendAfter(Duration delay, Object command, String channel);

  /**
   * {@linkplain #sendEvery(Duration, Object, String) Delivers} a command repeatedly, in the default
   * channel.
   *
   * @param interval the channel time before the first delivery, and between deliveries
   * @param command the command
   * @return the timer's handle
   * @throws IllegalArgumentException if the interval is not above zero
   * @throws IllegalStateException if the scope is closed or the loop is destroyed
   */
  TimerHandle sendEvery(Duration interval, Object command);

  /**
   * Delivers a command once for each interval that passes. It is to {@link #every(Duration,
   * Runnable, String) every} what {@link #sendAfter(Duration, Object, String) sendAfter} is to
   * {@code once}.
   *
   * @param interval the channel time before the first delivery, and between deliveries
   * @param command the command, which should be immutable
   * @param channel the channel whose time to count
   * @return the timer's handle
   * @throws IllegalArgumentException if the interval is not above zero or the channel is blank
   * @throws IllegalStateException if the scope is closed or the loop is destroyed
   */
  TimerHandle sendEvery(Duration interval, Object command, String channel);

  /**
   * {@linkplain #startCoroutine(Routine, String) Starts} a coroutine in the default channel.
   *
   * @param routine the routine to run
   * @return the new coroutine's handle
   * @throws IllegalStateException if the scope is closed or the loop is destroyed
   */
  CoroutineHandle startCoroutine(Routine routine);

  /**
   * Starts a coroutine. When this method is called on the loop thread, the coroutine runs
   * immediately up to its first wait. Its later steps run only while the channel runs. If a step
   * fails, the coroutine ends and the failure is reported.
   *
   * @param routine the routine to run, which may be started any number of times
   * @param channel the channel whose time is counted
   * @return the new coroutine's handle
   * @throws IllegalArgumentException if the channel is blank
   * @throws IllegalStateException if the scope is closed or the loop is destroyed
   */
  CoroutineHandle startCoroutine(Routine routine, String channel);

  /**
   * Cancels a timer. A timer that is cancelled on the loop thread never fires again, even if it is
   * due in the same frame. Cancelling a timer that has ended has no effect.
   *
   * @param handle the handle that was returned when the timer was created
   */
  void cancel(TimerHandle handle);

  /**
   * Cancels every timer and stops every coroutine. On a scope, this affects its own and those of
   * its child scopes; on the loop, it affects all of them.
   */
  void cancelAll();

  /** {@return the number of timers and coroutines that {@link #cancelAll} would end} */
  int getScheduledCount();

  /**
   * Queues a task to run at the start of the next frame, whatever the game's state. The task is
   * queued even if this method is called on the loop thread. {@code scheduler::execute} can
   * therefore serve as an {@link Executor} that brings results back to the game. A closed scope
   * silently drops its tasks, so that a late result cannot reach a player who has left.
   *
   * @param task the task to run on the loop thread; its failure is reported
   * @throws RejectedExecutionException if the queue is full, or the loop has closed
   */
  void execute(Runnable task);

  /**
   * Runs a task on the loop thread and returns its result. The task runs immediately if this method
   * is called on the loop thread, and is queued otherwise. Other threads use this method to read
   * game state.
   *
   * @param <T> the type of the result
   * @param task the task to run
   * @return a future of the task's result. If the task throws, the future fails and the failure is
   *     not reported. The future is cancelled if the scope closes first.
   * @throws RejectedExecutionException if the queue is full, or the loop has closed
   */
  <T extends @Nullable Object> CompletableFuture<T> call(Callable<T> task);
}
