package io.gameloop.internal.inspect;

import io.gameloop.GameState;
import io.gameloop.diagnostics.FrameTimes;
import io.gameloop.diagnostics.LoopStats;
import io.gameloop.internal.kernel.Kernel;
import io.gameloop.internal.monitor.FrameMonitor;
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

  /** For any thread, without the loop's hold. */
  public static LoopStats of(Kernel kernel) {
    FrameMonitor monitor = kernel.monitor;
    long ended = monitor.framesEnded();
    long started = monitor.framesStarted();
    return new Stats(
        kernel.settings.name(),
        kernel.lifecycle.game().state(),
        kernel.thread.hasAdapter(),
        ended,
        kernel.fixedSteps.started(),
        Duration.ofNanos(monitor.totalNanos()),
        new RecentFrames(monitor.recentNanos()),
        Duration.ofNanos(monitor.period()),
        started == 0
            ? Optional.empty()
            : Optional.of(Duration.ofNanos(monitor.nanosSinceFrameStarted())),
        started > ended,
        monitor.overruns(),
        kernel.fixedSteps.dropped(),
        monitor.droppedFrames().count(),
        kernel.errors.count(),
        kernel.commands.unhandled(),
        kernel.thread.inbox().depth(),
        kernel.lifecycle.roster().size(),
        kernel.root.getScheduledCount());
  }
}
