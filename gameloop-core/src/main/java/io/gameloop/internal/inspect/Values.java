package io.gameloop.internal.inspect;

import io.gameloop.GamePhase;
import io.gameloop.GameState;
import io.gameloop.PauseReason;
import io.gameloop.diagnostics.CallbackSnapshot;
import io.gameloop.diagnostics.ChannelSnapshot;
import io.gameloop.diagnostics.CoroutineSnapshot;
import io.gameloop.diagnostics.ElementSnapshot;
import io.gameloop.diagnostics.FrameTrace;
import io.gameloop.diagnostics.LoopSnapshot;
import io.gameloop.diagnostics.LoopStats;
import io.gameloop.diagnostics.SubscriptionSnapshot;
import io.gameloop.diagnostics.TimerSnapshot;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The immutable values behind the interfaces of {@code io.gameloop.diagnostics}. */
final class Values {
  private Values() {}

  record Loop(
      LoopStats stats,
      GameState state,
      String subState,
      Set<PauseReason> pauseReasons,
      float timeScale,
      boolean systemTiming,
      Optional<String> runningTransition,
      Optional<String> awaitedListener,
      List<String> queuedTransitions,
      List<ChannelSnapshot> channels,
      List<ElementSnapshot> elements,
      int elementCount,
      List<TimerSnapshot> timers,
      int timerCount,
      List<CoroutineSnapshot> coroutines,
      int coroutineCount,
      List<SubscriptionSnapshot> subscriptions,
      int subscriptionCount,
      List<FrameTrace> worstFrames,
      Optional<String> stuckThread)
      implements LoopSnapshot {}

  record ChannelRow(
      String name,
      GameState state,
      boolean paused,
      boolean running,
      float timeScale,
      boolean tickWhenPaused,
      boolean unscaled,
      boolean fixed,
      Duration time)
      implements ChannelSnapshot {}

  record ElementRow(
      int index,
      String className,
      String channel,
      int priority,
      String scope,
      boolean enabled,
      Set<GamePhase> phases,
      List<String> conditions,
      long errors,
      Optional<String> lastError,
      Optional<Duration> averageTime,
      Optional<Duration> longestTime,
      boolean ticking,
      String explanation)
      implements ElementSnapshot {}

  /** The part that the rows of timers, coroutines and subscriptions have in common. */
  record Callback(
      String owner,
      Optional<String> origin,
      Optional<Duration> averageTime,
      Optional<Duration> longestTime) {}

  interface CallbackRow extends CallbackSnapshot {
    Callback callback();

    @Override
    default String owner() {
      return callback().owner();
    }

    @Override
    default Optional<String> origin() {
      return callback().origin();
    }

    @Override
    default Optional<Duration> averageTime() {
      return callback().averageTime();
    }

    @Override
    default Optional<Duration> longestTime() {
      return callback().longestTime();
    }
  }

  record TimerRow(
      String action,
      String channel,
      String scope,
      Optional<Duration> remaining,
      Optional<Duration> interval,
      boolean frozen,
      boolean manual,
      Callback callback)
      implements TimerSnapshot, CallbackRow {}

  record CoroutineRow(
      String routine,
      String channel,
      String scope,
      Optional<Duration> remaining,
      boolean frozen,
      boolean manual,
      Callback callback)
      implements CoroutineSnapshot, CallbackRow {}

  record SubscriptionRow(
      String eventType, String listener, String scope, boolean muted, Callback callback)
      implements SubscriptionSnapshot, CallbackRow {}
}
