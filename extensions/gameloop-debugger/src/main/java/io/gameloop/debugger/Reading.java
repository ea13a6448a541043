package io.gameloop.debugger;

import io.gameloop.diagnostics.ChannelSnapshot;
import io.gameloop.diagnostics.FrameTrace;
import io.gameloop.diagnostics.LoopSnapshot;
import io.gameloop.runtime.GameLoop;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * What the page needs of one snapshot. It holds one page of each list, even if sorting took a
 * snapshot of every row.
 *
 * @param elementsFound the number of elements that match the filter, whatever their status
 */
record Reading(
    Optional<String> stuckThread,
    Optional<String> runningTransition,
    Optional<String> awaitedListener,
    List<String> queuedTransitions,
    List<ChannelSnapshot> channels,
    List<FrameTrace> worstFrames,
    int elementsFound,
    Json systems,
    Json timers,
    Json coroutines,
    Json subscriptions) {

  static Reading take(GameLoop loop, Page page, Arrangement how) {
    LoopSnapshot snapshot =
        how.isPlain()
            ? loop.snapshot(page.filter(), page.offset(), Page.SIZE)
            : loop.snapshot(page.filter(), 0, Integer.MAX_VALUE);
    Lists lists = new Lists(page, how.isPlain());
    return new Reading(
        snapshot.stuckThread(),
        snapshot.runningTransition(),
        snapshot.awaitedListener(),
        snapshot.queuedTransitions(),
        snapshot.channels(),
        snapshot.worstFrames(),
        snapshot.elementCount(),
        lists.of(snapshot.elementCount(), snapshot.elements(), how::elements, Rows::element),
        lists.of(snapshot.timerCount(), snapshot.timers(), how::callbacks, Rows::timer),
        lists.of(snapshot.coroutineCount(), snapshot.coroutines(), how::callbacks, Rows::coroutine),
        lists.of(
            snapshot.subscriptionCount(),
            snapshot.subscriptions(),
            how::callbacks,
            Rows::subscription));
  }

  /** Cuts a page out of each list, unless the loop has done so already. */
  private record Lists(Page page, boolean pagedByLoop) {
    <T> Json of(int count, List<T> rows, UnaryOperator<List<T>> arrange, Function<T, Json> row) {
      if (pagedByLoop) {
        return Rows.list(count, rows, row);
      }
      List<T> arranged = arrange.apply(rows);
      return Rows.list(arranged.size(), page.of(arranged), row);
    }
  }
}
