package io.gameloop.debugger;

import io.gameloop.diagnostics.ChannelSnapshot;
import io.gameloop.diagnostics.CoroutineSnapshot;
import io.gameloop.diagnostics.ElementSnapshot;
import io.gameloop.diagnostics.TimerSnapshot;
import java.util.List;
import java.util.function.Function;

/** The rows of the page's tables. */
final class Rows {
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
        .put("unscaled", channel.unscaled());
  }

  static Json element(ElementSnapshot element) {
    return placed(element.className(), element.channel(), element.scope())
        .put("index", element.index())
        .put("priority", element.priority())
        .put("phases", element.phases())
        .put("errors", element.errors())
        .put("average", element.averageTime())
        .put("longest", element.longestTime())
        .put("explanation", element.explanation());
  }

  static Json timer(TimerSnapshot timer) {
    return placed(timer.action(), timer.channel(), timer.scope())
        .put("remaining", timer.remaining())
        .put("interval", timer.interval())
        .put("frozen", timer.frozen());
  }

  static Json coroutine(CoroutineSnapshot coroutine) {
    return placed(coroutine.routine(), coroutine.channel(), coroutine.scope())
        .put("remaining", coroutine.remaining())
        .put("frozen", coroutine.frozen());
  }

  private static Json placed(String name, String channel, String scope) {
    return new Json().put("name", name).put("channel", channel).put("scope", scope);
  }
}
