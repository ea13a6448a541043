package io.gameloop.internal.inspect;

import io.gameloop.GameState;
import io.gameloop.diagnostics.FrameTimes;
import io.gameloop.diagnostics.LoopStats;
import io.gameloop.internal.channel.FixedSteps;
import io.gameloop.internal.element.ElementRegistry;
import io.gameloop.internal.element.GameStatus;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.message.Commands;
import io.gameloop.internal.monitor.FrameMonitor;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.thread.LoopThread;
import java.time.Duration;
import java.util.Optional;

/** A reading of a loop's counters. */
public record Stats(
    String name,
    GameState state,
    boolean hasAdapter,
    long frames,
    long fixedSteps,
    Duration totalFrameTime,
    FrameTimes frameTimes,
    Duration framePeriod,
    Optional<Duration> sinceFrameBegan,
    boolean inFrame,
    long overruns,
    long droppedSteps,
    long droppedFrames,
    long errors,
    long unhandledCommands,
    int queueDepth,
    int elements,
    int scheduled)
    implements LoopStats {

  /** Reads the counters on any thread, without taking the loop's lock. */
  public static LoopStats read(
      String name,
      LoopThread thread,
      GameStatus game,
      FrameMonitor monitor,
      FixedSteps fixedSteps,
      ErrorReporter errors,
      Commands commands,
      ElementRegistry elements,
      ScopeNode root) {
    long ended = monitor.framesEnded();
    long started = monitor.framesStarted();
    return new Stats(
        name,
        game.state(),
        thread.hasAdapter(),
        ended,
        fixedSteps.started(),
        Duration.ofNanos(monitor.totalNanos()),
        new RecentFrames(monitor.recentNanos()),
        Duration.ofNanos(monitor.period()),
        started == 0
            ? Optional.empty()
            : Optional.of(Duration.ofNanos(monitor.nanosSinceFrameStarted())),
        started > ended,
        monitor.overruns(),
        fixedSteps.dropped(),
        monitor.droppedFrames().count(),
        errors.count(),
        commands.unhandled(),
        thread.queue().depth(),
        elements.size(),
        root.scheduledCount());
  }
}
