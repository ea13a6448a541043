package io.gameloop.internal.monitor;

import io.gameloop.internal.clock.Nanos;
import io.gameloop.internal.error.Log;
import io.gameloop.internal.error.LogThrottle;
import org.jspecify.annotations.Nullable;

/** Counts the frames that a loop's adapters have dropped, and warns of them. It is thread-safe. */
public final class DroppedFrames {
  /** At a high rate, any hiccup of the machine drops a frame. That alone is not worth a warning. */
  private static final long MIN_NANOS_FOR_WARNING = 100_000_000;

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
    lostNanosAtLastWarning = lostNanos;
    if (!warnings.admits()) {
      return null;
    }
    return "The adapter has dropped "
        + count
        + " frames, so game time is "
        + lostNanos / 1_000_000
        + " ms behind real time. Shorten the frame's work, or raise the adapter's limit on late"
        + " frames or on the delta."
        + warnings.repeats();
  }
}
