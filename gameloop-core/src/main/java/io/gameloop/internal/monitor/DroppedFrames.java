package io.gameloop.internal.monitor;

import io.gameloop.internal.clock.Nanos;
import io.gameloop.internal.error.Log;
import io.gameloop.internal.error.LogThrottle;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Counts the frames that a loop's adapters have dropped, and warns of them. It is thread-safe. */
public final class DroppedFrames {
  /** At a high rate, any hiccup of the machine drops a frame. That alone is not worth a warning. */
  private static final long MIN_NANOS_FOR_WARNING = 100_000_000;

  /**
   * A stall makes all the loops of a pool drop frames at once. If each of them logged that, the
   * logging would stall the pool again. So one thread logs at most this many warnings in a second.
   */
  private static final int MAX_WARNINGS_PER_SECOND = 10;

  private static final long SECOND_NANOS = 1_000_000_000;

  /** The times of the current thread's latest warnings, about any loop, oldest first. */
  private static final ThreadLocal<Deque<Long>> RECENT_WARNINGS =
      ThreadLocal.withInitial(ArrayDeque::new);

  private final Log log;
  private final LogThrottle warnings = new LogThrottle();
  private volatile long count;
  private long lostNanos;
  private long lostNanosAtLastWarning;

  DroppedFrames(Log log) {
    this.log = log;
  }

  /** Returns the number of frames dropped so far. */
  public long count() {
    return count;
  }

  /** Counts frames of the given length. A count or a length that is not above 0 is ignored. */
  public void add(long frames, long periodNanos) {
    String warning = frames > 0 && periodNanos > 0 ? record(frames, periodNanos) : null;
    if (warning != null) {
      log.warn(warning);
    }
  }

  private synchronized @Nullable String record(long frames, long periodNanos) {
    count = Nanos.add(count, frames);
    lostNanos = Nanos.add(lostNanos, (long) ((double) frames * periodNanos));
    if (lostNanos - lostNanosAtLastWarning < MIN_NANOS_FOR_WARNING) {
      return null;
    }
    long now = System.nanoTime();
    Deque<Long> recent = RECENT_WARNINGS.get();
    recent.removeIf(time -> now - time >= SECOND_NANOS);
    if (recent.size() >= MAX_WARNINGS_PER_SECOND) {
      return null;
    }
    lostNanosAtLastWarning = lostNanos;
    if (!warnings.admits()) {
      return null;
    }
    recent.add(now);
    return "The adapter has dropped "
        + count
        + " frames, so game time is "
        + lostNanos / 1_000_000
        + " ms behind real time. Shorten the frame's work, or raise the adapter's limit on late"
        + " frames or on the delta."
        + warnings.repeats();
  }
}
