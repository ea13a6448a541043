package io.gameloop.debugger;

import io.gameloop.GameLoopError;
import io.gameloop.coroutine.Routine;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** A loop's latest failures. Repeats are counted, so that one in every frame hides no other. */
final class RecentErrors {
  private static final int KEPT = 20;

  /** The latest failure of one callback with one class of exception. */
  record Entry(
      String source, String callback, Throwable cause, long frame, Instant at, long count) {
    private boolean isRepeatedBy(String nextSource, GameLoopError next) {
      return source.equals(nextSource)
          && callback.equals(next.callback())
          && cause.getClass() == next.cause().getClass();
    }
  }

  // Only the loop thread writes, and by replacing the list, so it never waits for a reader.
  private volatile List<Entry> newestFirst = List.of();

  void add(GameLoopError error, long frame) {
    String source = nameOf(error.source());
    List<Entry> next = new ArrayList<>(newestFirst);
    int place = 0;
    while (place < next.size() && !next.get(place).isRepeatedBy(source, error)) {
      place++;
    }
    boolean repeat = place < next.size();
    long count = repeat ? next.remove(place).count() + 1 : 1;
    // A repeat keeps its place, or two systems that fail in each frame would swap all the time.
    next.add(
        repeat ? place : 0,
        new Entry(source, error.callback(), error.cause(), frame, Instant.now(), count));
    if (next.size() > KEPT) {
      next.remove(Collections.min(next.subList(1, next.size()), Comparator.comparing(Entry::at)));
    }
    newestFirst = next;
  }

  /** Calls no {@code toString} of the game's, which may be slow or throw. */
  private static String nameOf(Object source) {
    return source instanceof Routine routine ? routine.toString() : source.getClass().getName();
  }

  List<Entry> newestFirst() {
    return newestFirst;
  }
}
