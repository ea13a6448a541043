package io.gameloop.internal.monitor;

import io.gameloop.diagnostics.TimedCall;
import io.gameloop.internal.error.Text;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;

/**
 * A ring of timed calls, in the order in which they ended. It is two flat arrays, so that adding a
 * call allocates nothing. A position counts all calls ever added.
 */
final class Spans {
  private static final TimedCall.Kind[] KINDS = TimedCall.Kind.values();
  private static final int NUMBERS = 3;
  private static final int NAMES = 4;

  /** The start, the duration, and then the own time, the depth and the kind in one number. */
  private final long[] numbers;

  /** The origin, the detail, the owner unless it is a system's own call, and the scope. */
  private final Object[] names;

  private final int mask;

  private record Call(
      TimedCall.Kind kind,
      String name,
      String detail,
      String owner,
      String scope,
      Optional<String> origin,
      int depth,
      Duration start,
      Duration took,
      Duration selfTime)
      implements TimedCall {
    @Override
    public String toString() {
      return kind.name().toLowerCase(Locale.ROOT).replace('_', ' ')
          + (kind == TimedCall.Kind.GARBAGE_COLLECTION ? "" : " " + name)
          + (detail.isEmpty() ? "" : " " + Text.quote(detail))
          + (kind == TimedCall.Kind.SYSTEM || name.startsWith(owner) ? "" : " of " + owner)
          + (scope.isEmpty() ? "" : " in scope " + Text.quote(scope))
          + origin.map(place -> ", made at " + place).orElse("");
    }
  }

  Spans(int leastCapacity) {
    int capacity = Integer.highestOneBit(Math.max(1, leastCapacity - 1)) * 2;
    numbers = new long[capacity * NUMBERS];
    names = new Object[capacity * NAMES];
    mask = capacity - 1;
  }

  int capacity() {
    return mask + 1;
  }

  void setTimes(long position, TimedCall.Kind kind, int depth, long start, long took, long self) {
    int at = ((int) position & mask) * NUMBERS;
    numbers[at] = start;
    numbers[at + 1] = took;
    numbers[at + 2] =
        Math.min(self, Long.MAX_VALUE >> 16) << 16 | (long) depth << 8 | kind.ordinal();
  }

  void setNames(long position, Origin origin, String detail, String owner, String scope) {
    int at = ((int) position & mask) * NAMES;
    setName(at, origin);
    setName(at + 1, detail);
    setName(at + 2, owner);
    setName(at + 3, scope);
  }

  /** Most names repeat, and a store costs a barrier of the garbage collector. */
  private void setName(int at, Object name) {
    if (names[at] != name) {
      names[at] = name;
    }
  }

  /** Copies a range to the same positions of another ring. */
  void copyTo(Spans other, long first, long end) {
    for (long position = first; position < end; ) {
      int from = (int) position & mask;
      int to = (int) position & other.mask;
      int count =
          (int) Math.min(end - position, Math.min(capacity() - from, other.capacity() - to));
      System.arraycopy(numbers, from * NUMBERS, other.numbers, to * NUMBERS, count * NUMBERS);
      System.arraycopy(names, from * NAMES, other.names, to * NAMES, count * NAMES);
      position += count;
    }
  }

  TimedCall get(long position, long frameStart) {
    int index = (int) position & mask;
    long packed = numbers[index * NUMBERS + 2];
    TimedCall.Kind kind = KINDS[(int) packed & 0xFF];
    Origin origin = (Origin) names[index * NAMES];
    return new Call(
        kind,
        origin.name(),
        (String) names[index * NAMES + 1],
        kind == TimedCall.Kind.SYSTEM ? origin.className() : (String) names[index * NAMES + 2],
        (String) names[index * NAMES + 3],
        kind == TimedCall.Kind.SYSTEM || kind == TimedCall.Kind.COMMAND
            ? Optional.empty()
            : origin.place(),
        (int) (packed >> 8) & 0xFF,
        Duration.ofNanos(numbers[index * NUMBERS] - frameStart),
        Duration.ofNanos(numbers[index * NUMBERS + 1]),
        Duration.ofNanos(packed >> 16));
  }
}
