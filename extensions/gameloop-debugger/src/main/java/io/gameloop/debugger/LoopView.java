package io.gameloop.debugger;

import io.gameloop.PauseReason;
import io.gameloop.diagnostics.ChannelSnapshot;
import io.gameloop.diagnostics.FrameOverrun;
import io.gameloop.diagnostics.FrameTimes;
import io.gameloop.diagnostics.FrameTrace;
import io.gameloop.diagnostics.LoopStats;
import io.gameloop.runtime.GameLoop;
import java.util.List;
import java.util.stream.Stream;

/** What the page shows of one loop. Counters are always fresh, and lists may be a little older. */
final class LoopView {
  private LoopView() {}

  static Json of(WatchedLoop watched, Page page, Arrangement how) {
    GameLoop loop = watched.loop();
    Reading snapshot = watched.snapshots().get(loop, page, how);
    LoopStats stats = loop.stats();
    List<ChannelSnapshot> channels = snapshot.channels();
    return new Json()
        .put("kind", "loop")
        .put("name", stats.name())
        .put("state", stats.state())
        .put("initialized", loop.isInitialized())
        .put("subState", loop.getSubState())
        .put("pauseReasons", first(loop.getPauseReasons().stream()).map(LoopView::reason))
        .put("timeScale", loop.getTimeScale())
        .put("timing", loop.isSystemTiming())
        .put("canSave", OptionalModules.SAVE)
        .put("hasBlackBox", OptionalModules.SAVE && Saves.hasBlackBox(loop))
        .put("stepped", watched.stepped())
        .put("stats", stats(stats))
        .put("lastOverrun", watched.lastOverrun().map(LoopView::overrun))
        .put("errors", watched.errors().newestFirst().stream().map(LoopView::error))
        .put("stuckThread", snapshot.stuckThread())
        .put("runningTransition", snapshot.runningTransition())
        .put("awaitedListener", snapshot.awaitedListener())
        .put("queuedTransitions", first(snapshot.queuedTransitions().stream()))
        .put("channelCount", channels.size())
        .put("channels", listed(channels, page).map(Rows::channel))
        .put("pageSize", Page.SIZE)
        .put("listsEvery", RecentSnapshots.life(stats, how))
        .put("worstFrames", snapshot.worstFrames().stream().map(Rows::frame))
        .put("elementsFound", snapshot.elementsFound())
        .put("systems", snapshot.systems())
        .put("timers", snapshot.timers())
        .put("coroutines", snapshot.coroutines())
        .put("subscriptions", snapshot.subscriptions());
  }

  /** All channels if they fit, and else the first that match the filter. */
  private static Stream<ChannelSnapshot> listed(List<ChannelSnapshot> channels, Page page) {
    return first(
        channels.stream()
            .filter(channel -> channels.size() <= Page.SIZE || page.matches(channel.name())));
  }

  private static <T> Stream<T> first(Stream<T> items) {
    return items.limit(Page.SIZE);
  }

  private static Json reason(PauseReason reason) {
    return new Json().put("name", reason.name()).put("kind", reason.kind());
  }

  private static Json stats(LoopStats stats) {
    FrameTimes times = stats.frameTimes();
    return new Json()
        .put("pulse", Pulse.of(stats))
        .put("sinceFrameBegan", stats.sinceFrameBegan())
        .put("frames", stats.frames())
        .put("period", stats.framePeriod())
        .put("frameTimes", times.recent())
        .put("p50", times.percentile(50))
        .put("p99", times.percentile(99))
        .put("longest", times.percentile(100))
        .put("overruns", stats.overruns())
        .put("droppedSteps", stats.droppedSteps())
        .put("droppedFrames", stats.droppedFrames())
        .put("errors", stats.errors())
        .put("unhandledCommands", stats.unhandledCommands())
        .put("queueDepth", stats.queueDepth());
  }

  private static Json overrun(FrameOverrun overrun) {
    return new Json()
        .put("frame", overrun.frameIndex())
        .put("took", overrun.took())
        .put("slowestSystem", overrun.slowestSystem())
        .put("slowestCall", overrun.slowestCall().map(Rows::call))
        .put("number", overrun.trace().map(FrameTrace::number));
  }

  private static Json error(RecentErrors.Entry error) {
    return new Json()
        .put("source", error.source())
        .put("place", error.place())
        .put("callback", error.callback())
        .put("type", error.cause().getClass().getName())
        .put("summary", Failures.summary(error.cause()))
        .put("trace", Failures.trace(error.cause()))
        .put("frame", error.frame())
        .put("at", error.at().toEpochMilli())
        .put("count", error.count());
  }
}
