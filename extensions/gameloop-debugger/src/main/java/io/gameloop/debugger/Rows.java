package io.gameloop.debugger;

import io.gameloop.diagnostics.CallbackSnapshot;
import io.gameloop.diagnostics.ChannelSnapshot;
import io.gameloop.diagnostics.CoroutineSnapshot;
import io.gameloop.diagnostics.ElementSnapshot;
import io.gameloop.diagnostics.FrameTrace;
import io.gameloop.diagnostics.SubscriptionSnapshot;
import io.gameloop.diagnostics.TimedCall;
import io.gameloop.diagnostics.TimerSnapshot;
import java.util.List;
import java.util.function.Function;

/** The rows of the page's tables. */
final class Rows {
  private static final int LONGEST_CALL_NAME = 300;

  private Rows() {}

  /** One page of a list that has {@code count} rows in all. */
  static <T> Json list(int count, List<T> page, Function<T, Json> row) {
    return new Json().put("count", count).put("rows", page.stream().map(row));
  }

  static Json channel(ChannelSnapshot channel) {
    return new Json()
        .put("name", channel.name())
        .put("paused", channel.paused())
        .put("running", channel.running())
        .put("timeScale", channel.timeScale())
        .put("tickWhenPaused", channel.tickWhenPaused())
        .put("unscaled", channel.unscaled())
        .put("fixed", channel.fixed());
  }

  static Json element(ElementSnapshot element) {
    return placed(element.className(), element.channel(), element.scope())
        .put("index", element.index())
        .put("priority", element.priority())
        .put("phases", element.phases())
        .put("conditions", element.conditions())
        .put("ticking", element.ticking())
        .put("lastError", element.lastError())
        .put("errors", element.errors())
        .put("average", element.averageTime())
        .put("longest", element.longestTime())
        .put("explanation", element.explanation());
  }

  static Json timer(TimerSnapshot timer) {
    return callback(placed(timer.action(), timer.channel(), timer.scope()), timer)
        .put("remaining", timer.remaining())
        .put("interval", timer.interval())
        .put("frozen", timer.frozen());
  }

  static Json coroutine(CoroutineSnapshot coroutine) {
    return callback(placed(coroutine.routine(), coroutine.channel(), coroutine.scope()), coroutine)
        .put("remaining", coroutine.remaining())
        .put("frozen", coroutine.frozen());
  }

  static Json subscription(SubscriptionSnapshot subscription) {
    return callback(new Json(), subscription)
        .put("name", subscription.listener())
        .put("event", subscription.eventType())
        .put("scope", subscription.scope())
        .put("muted", subscription.muted());
  }

  static Json frame(FrameTrace frame) {
    return new Json()
        .put("number", frame.number())
        .put("frameIndex", frame.frameIndex())
        .put("took", frame.took())
        .put("before", frame.tookBefore())
        .put("allowed", frame.allowed())
        .put("slowestCall", call(frame.slowestCall()));
  }

  static Json call(TimedCall call) {
    return new Json()
        .put("kind", call.kind())
        .put("name", cut(call.name()))
        .put("detail", cut(call.detail()))
        .put("owner", cut(call.owner()))
        .put("scope", cut(call.scope()))
        .put("origin", call.origin().map(Rows::cut))
        .put("depth", call.depth())
        .put("start", call.start())
        .put("took", call.took())
        .put("self", call.selfTime());
  }

  /** A timeline has hundreds of calls, so their names are cut much shorter than other text. */
  private static String cut(String name) {
    return name.length() > LONGEST_CALL_NAME ? name.substring(0, LONGEST_CALL_NAME) + "…" : name;
  }

  private static Json callback(Json row, CallbackSnapshot callback) {
    return row.put("owner", callback.owner())
        .put("origin", callback.origin())
        .put("average", callback.averageTime())
        .put("longest", callback.longestTime());
  }

  private static Json placed(String name, String channel, String scope) {
    return new Json().put("name", name).put("channel", channel).put("scope", scope);
  }
}
