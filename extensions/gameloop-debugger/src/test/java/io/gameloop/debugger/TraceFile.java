package io.gameloop.debugger;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.openqa.selenium.json.Json;

/** Reads a file in Chrome's trace format. */
final class TraceFile {
  record Slice(String name, String category, long startNanos, long endNanos) {}

  private TraceFile() {}

  /** Returns the slices, after checking that each lies wholly inside or outside each other. */
  static List<Slice> wellNestedSlices(String file) {
    Map<String, Object> trace = new Json().toType(file, Json.MAP_TYPE);
    List<Slice> slices =
        ((List<?>) trace.get("traceEvents"))
            .stream()
                .map(event -> (Map<?, ?>) event)
                .filter(event -> "X".equals(event.get("ph")))
                .map(TraceFile::slice)
                .sorted(
                    (a, b) ->
                        a.startNanos() == b.startNanos()
                            ? Long.compare(b.endNanos(), a.endNanos())
                            : Long.compare(a.startNanos(), b.startNanos()))
                .toList();
    Deque<Slice> open = new ArrayDeque<>();
    for (Slice slice : slices) {
      while (!open.isEmpty() && open.getFirst().endNanos() <= slice.startNanos()) {
        open.removeFirst();
      }
      long limit = open.isEmpty() ? Long.MAX_VALUE : open.getFirst().endNanos();
      assertThat(slice.endNanos()).as("%s in %s", slice, open).isBetween(slice.startNanos(), limit);
      open.addFirst(slice);
    }
    return slices;
  }

  private static Slice slice(Map<?, ?> event) {
    long start = nanos(event.get("ts"));
    return new Slice(
        (String) event.get("name"),
        (String) event.get("cat"),
        start,
        start + nanos(event.get("dur")));
  }

  private static long nanos(Object micros) {
    return Math.round(((Number) micros).doubleValue() * 1000);
  }
}
