package io.gameloop.debugger;

import io.gameloop.diagnostics.FrameTrace;
import io.gameloop.diagnostics.TimedCall;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the page shows of one frame. Its size is bounded, however many calls the frame had. */
final class Timeline {
  static final int MOST_CALLS = 300;
  private static final int MOST_TOTALS = 20;

  private Timeline() {}

  static Json of(FrameTrace frame) {
    List<TimedCall> calls = frame.calls();
    return Rows.frame(frame)
        .put("callCount", calls.stream().filter(call -> !isPhase(call)).count())
        .put("slices", slices(calls))
        .put("totals", totals(calls));
  }

  /** The phases and the longest calls, with one slice for each run of other calls between them. */
  private static List<Json> slices(List<TimedCall> calls) {
    BitSet shown = longest(calls);
    List<Json> slices = new ArrayList<>();
    int next = 0;
    while (next < calls.size()) {
      TimedCall first = calls.get(next);
      if (shown.get(next)) {
        slices.add(Rows.call(first));
        next++;
        continue;
      }
      int count = 0;
      Duration took = Duration.ZERO;
      while (next < calls.size() && !shown.get(next) && calls.get(next).depth() >= first.depth()) {
        TimedCall call = calls.get(next++);
        took = took.plus(call.selfTime());
        count++;
      }
      slices.add(
          new Json()
              .put("kind", "SHORT_CALLS")
              .put("count", count)
              .put("depth", first.depth())
              .put("start", first.start())
              .put("took", took));
    }
    return slices;
  }

  /** A caller comes before its calls and takes at least as long, so it is chosen before them. */
  private static BitSet longest(List<TimedCall> calls) {
    BitSet chosen = new BitSet();
    IntStream.range(0, calls.size()).filter(i -> isPhase(calls.get(i))).forEach(chosen::set);
    IntStream.range(0, calls.size())
        .filter(i -> !isPhase(calls.get(i)))
        .boxed()
        .sorted(Comparator.comparing(i -> calls.get(i).took(), Comparator.reverseOrder()))
        .limit(MOST_CALLS)
        .forEach(chosen::set);
    return chosen;
  }

  private static boolean isPhase(TimedCall call) {
    return call.kind() == TimedCall.Kind.PHASE;
  }

  private record Total(TimedCall first, int count, Duration selfTime) {
    Total plus(Total other) {
      return new Total(first, count + other.count, selfTime.plus(other.selfTime));
    }
  }

  /** Adds up the calls of the same code, since a thousand short ones can make a frame slow too. */
  private static Stream<Json> totals(List<TimedCall> calls) {
    Map<List<Object>, Total> totals = new LinkedHashMap<>();
    for (TimedCall call : calls) {
      totals.merge(
          List.of(call.kind(), call.name(), call.detail(), call.owner(), call.origin()),
          new Total(call, 1, call.selfTime()),
          Total::plus);
    }
    return totals.values().stream()
        .sorted(Comparator.comparing(Total::selfTime).reversed())
        .limit(MOST_TOTALS)
        .map(
            total ->
                Rows.call(total.first())
                    .put("count", total.count())
                    .put("total", total.selfTime()));
  }
}
