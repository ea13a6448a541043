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

  /**
   * The latest failure of one callback with one class of exception.
   *
   * @param place where a coroutine failed, or {@code ""} for a callback that its class names
   */
  record Entry(
      String source,
      String place,
      String callback,
      Throwable cause,
      long frame,
      Instant at,
      long count) {
    private boolean isRepeatedBy(String nextSource, String nextPlace, GameLoopError next) {
      return source.equals(nextSource)
          && place.equals(nextPlace)
          && callback.equals(next.callback())
          && cause.getClass() == next.cause().getClass();
    }
  }

  // Only the loop thread writes, and by replacing the list, so it never waits for a reader.
  private volatile List<Entry> newestFirst = List.of();

  void add(GameLoopError error, long frame) {
    String source = nameOf(error.source());
    String place = error.callback().equals("coroutine") ? CoroutinePlace.of(error.cause()) : "";
    List<Entry> next = new ArrayList<>(newestFirst);
    int index = 0;
    while (index < next.size() && !next.get(index).isRepeatedBy(source, place, error)) {
      index++;
    }
    boolean repeat = index < next.size();
    long count = repeat ? next.remove(index).count() + 1 : 1;
    // A repeat keeps its index, or two systems that fail in each frame would swap all the time.
    next.add(
        repeat ? index : 0,
        new Entry(source, place, error.callback(), error.cause(), frame, Instant.now(), count));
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
