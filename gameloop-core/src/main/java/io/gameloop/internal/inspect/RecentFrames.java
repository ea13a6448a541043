package io.gameloop.internal.inspect;

import io.gameloop.diagnostics.FrameTimes;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Frame times as bare numbers, since metrics read those of thousands of rooms at a time. */
final class RecentFrames implements FrameTimes {
  private final long[] nanos;

  RecentFrames(long[] nanos) {
    this.nanos = nanos;
  }

  @Override
  public List<Duration> recent() {
    return Arrays.stream(nanos)
        .mapToObj(Duration::ofNanos)
        .collect(Collectors.collectingAndThen(Collectors.toList(), List::copyOf));
  }

  @Override
  public Duration percentile(double percent) {
    if (!(percent >= 0 && percent <= 100)) {
      throw new IllegalArgumentException("percent must be from 0 to 100: " + percent);
    }
    if (nanos.length == 0) {
      return Duration.ZERO;
    }
    long[] sorted = nanos.clone();
    Arrays.sort(sorted);
    int rank = (int) Math.ceil(percent * sorted.length / 100);
    return Duration.ofNanos(sorted[Math.max(rank, 1) - 1]);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RecentFrames frames && Arrays.equals(nanos, frames.nanos);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(nanos);
  }

  @Override
  public String toString() {
    return "p50 " + percentile(50) + ", p99 " + percentile(99) + ", longest " + percentile(100);
  }
}
