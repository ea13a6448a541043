package io.gameloop.internal.monitor;

import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Chooses at most {@link #EVENTS_PER_SECOND} events in each second, from all the loops of the JVM.
 * It is thread-safe.
 *
 * <p>Beyond that rate, each event is chosen at random, with the probability that would have just
 * met the limit in the second before. Taking the first events of each second instead would favor
 * the same loops every time, because a pool runs its loops in a fixed order.
 */
final class EventSampler {
  static final int EVENTS_PER_SECOND = 1_000;

  private static final long SECOND_NANOS = 1_000_000_000;

  /** One second of sampling. The count includes the draws that won after the limit was reached. */
  private record Window(long start, double probability, AtomicLong wins) {}

  private volatile @Nullable Window window;

  /** Returns whether to record an event that begins at the given {@code System.nanoTime}. */
  boolean sample(long now) {
    Window current = window;
    if (current == null || now - current.start >= SECOND_NANOS) {
      current = advance(now);
    }
    return ThreadLocalRandom.current().nextDouble() < current.probability
        && current.wins.incrementAndGet() <= EVENTS_PER_SECOND;
  }

  /** Forgets the events so far. It is cheap enough to call in every frame. */
  void reset() {
    if (window != null) {
      window = null;
    }
  }

  private synchronized Window advance(long now) {
    Window last = window;
    double rate = 0;
    if (last != null) {
      if (now - last.start < SECOND_NANOS) {
        return last;
      }
      rate = last.wins.get() / last.probability * SECOND_NANOS / (now - last.start);
    }
    double probability = rate > EVENTS_PER_SECOND ? EVENTS_PER_SECOND / rate : 1;
    Window next = new Window(now, probability, new AtomicLong());
    window = next;
    return next;
  }
}
