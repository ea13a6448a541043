package io.gameloop.internal.monitor;

import io.gameloop.diagnostics.FrameOverrun;
import io.gameloop.diagnostics.FrameTrace;
import io.gameloop.diagnostics.TimedCall;
import io.gameloop.internal.collect.Subscribers;
import io.gameloop.internal.error.ErrorReporter;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Counts and times a loop's frames, and reports overruns. The loop thread calls the methods that
 * mark a frame's progress. Any thread may read the figures, but two of them may then be from
 * different frames.
 */
public final class FrameMonitor {
  /** The number of recent frames whose times are kept. It must be a power of two. */
  static final int RECENT_FRAMES = 256;

  private record Overrun(long frameIndex, Duration took, Duration allowed, @Nullable Trace timed)
      implements FrameOverrun {
    @Override
    public Optional<String> slowestSystem() {
      return slowestCall().map(TimedCall::owner).filter(owner -> !owner.isEmpty());
    }

    @Override
    public Optional<TimedCall> slowestCall() {
      return Optional.ofNullable(timed).map(Trace::slowestInFrame);
    }

    @Override
    public Optional<FrameTrace> trace() {
      return Optional.ofNullable(timed);
    }
  }

  private final Profiler profiler;
  private final LongSupplier clock;
  private final long stepNanos;
  private final ErrorReporter errors;
  private final DroppedFrames droppedFrames;
  private final Subscribers<Consumer<FrameOverrun>> overrunListeners = new Subscribers<>();

  // A write to either counter publishes the plain fields below them to other threads.
  private final AtomicLong started = new AtomicLong();
  private final AtomicLong ended = new AtomicLong();
  private final float[] recentNanos = new float[RECENT_FRAMES];
  private long startedAt;
  private long lastDelta;
  private long totalNanos;
  private long overruns;

  private volatile long indexOffset;

  public FrameMonitor(Profiler profiler, LongSupplier clock, long stepNanos, ErrorReporter errors) {
    this.profiler = profiler;
    this.clock = clock;
    this.stepNanos = stepNanos;
    this.errors = errors;
    this.droppedFrames = new DroppedFrames(errors.log());
  }

  public void beginFrame(long deltaNanos) {
    startedAt = clock.getAsLong();
    lastDelta = deltaNanos;
    long number = started.get() + 1;
    started.lazySet(number);
    profiler.beginFrame(number, number + indexOffset, deltaNanos, startedAt);
  }

  public void endFrame() {
    long now = clock.getAsLong();
    long took = Math.max(0, now - startedAt);
    long number = started.get();
    boolean overran = took > period();
    recentNanos[(int) (number - 1) & (RECENT_FRAMES - 1)] = (float) took;
    totalNanos += took;
    overruns += overran ? 1 : 0;
    ended.lazySet(number);
    profiler.endFrame(now, period());
    if (overran && !overrunListeners.isEmpty()) {
      tellOverrun(took);
    }
  }

  private void tellOverrun(long took) {
    Overrun overrun =
        new Overrun(
            frameIndex(), Duration.ofNanos(took), Duration.ofNanos(period()), profiler.lastTrace());
    profiler.tell(overrunListeners, "onOverrun", errors, listener -> listener.accept(overrun));
  }

  /**
   * Returns the nanoseconds that a frame may take before it overruns. That is its delta, but at
   * least the fixed timestep, because a host with no fixed rate may give very short deltas.
   */
  public long period() {
    return Math.max(lastDelta, stepNanos);
  }

  public Subscribers<Consumer<FrameOverrun>> overrunListeners() {
    return overrunListeners;
  }

  /** Returns the game's frame index, which differs from {@link #framesStarted} after a restore. */
  public long frameIndex() {
    return started.get() + indexOffset;
  }

  public void setFrameIndex(long index) {
    indexOffset = index - started.get();
  }

  /** Returns the length of the latest frame. */
  public long lastDelta() {
    return lastDelta;
  }

  public long framesStarted() {
    return started.get();
  }

  public long framesEnded() {
    return ended.get();
  }

  public long nanosSinceFrameStarted() {
    return Math.max(0, clock.getAsLong() - startedAt);
  }

  public long totalNanos() {
    return totalNanos;
  }

  public DroppedFrames droppedFrames() {
    return droppedFrames;
  }

  public long overruns() {
    return overruns;
  }

  /** Returns how many nanoseconds each of the latest frames took, oldest first. */
  public long[] recentNanos() {
    long end = ended.get();
    long[] times = new long[(int) Math.min(end, RECENT_FRAMES)];
    for (int i = 0; i < times.length; i++) {
      times[i] = (long) recentNanos[(int) (end - times.length + i) & (RECENT_FRAMES - 1)];
    }
    return times;
  }
}
