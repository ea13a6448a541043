package io.gameloop.internal.monitor;

import io.gameloop.GamePhase;
import io.gameloop.Subscription;
import io.gameloop.diagnostics.FrameOverrun;
import io.gameloop.internal.collect.Subscribers;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.tick.ElementCalls;
import io.gameloop.internal.tick.Profiler;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Counts and times a loop's frames, reports overruns, and passes it all on to Flight Recorder. The
 * loop thread calls the methods that mark a frame's progress. Any thread may read the figures, but
 * two of them may then be from different frames.
 */
public final class FrameMonitor implements Profiler {
  /** The number of recent frames whose times are kept. It must be a power of two. */
  private static final int RECENT_FRAMES = 256;

  private record Overrun(
      long frameIndex, Duration took, Duration allowed, Optional<String> slowestSystem)
      implements FrameOverrun {}

  private final String loopName;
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
  private volatile boolean timing;
  private @Nullable Recorder recorder;
  private boolean timingThisFrame;
  private boolean profiling;
  private long callStartedAt;
  private @Nullable ElementCalls slowest;
  private long slowestNanos;

  public FrameMonitor(
      String loopName, LongSupplier clock, long stepNanos, boolean timing, ErrorReporter errors) {
    this.loopName = loopName;
    this.clock = clock;
    this.stepNanos = stepNanos;
    this.timing = timing;
    this.errors = errors;
    this.droppedFrames = new DroppedFrames(errors.log());
  }

  public void beginFrame(long deltaNanos) {
    startedAt = clock.getAsLong();
    lastDelta = deltaNanos;
    long index = started.get() + 1;
    started.lazySet(index);
    timingThisFrame = timing;
    Recorder events = recorder();
    if (events != null) {
      events.beginFrame(index + indexOffset, deltaNanos);
    }
    profiling = timingThisFrame || (events != null && events.recordsSystems());
  }

  private @Nullable Recorder recorder() {
    if (recorder == null) {
      recorder = Recorder.ifStarted(loopName);
    }
    return recorder;
  }

  /** Ends the current phase, and begins the given one unless it is null. */
  public void enterPhase(@Nullable GamePhase phase) {
    if (recorder != null) {
      recorder.enterPhase(phase);
    }
  }

  /**
   * Returns the profiler for a pass that is about to begin, or null if this frame does not measure
   * each call. Call it again for every pass.
   */
  public @Nullable Profiler profiler() {
    if (!profiling) {
      return null;
    }
    if (recorder != null) {
      recorder.beginPass();
    }
    return this;
  }

  @Override
  public void beginCall() {
    if (recorder != null) {
      recorder.beginCall();
    }
    if (timingThisFrame) {
      callStartedAt = clock.getAsLong();
    }
  }

  @Override
  public void endCall(ElementCalls element, GamePhase phase) {
    if (timingThisFrame) {
      long nanos = element.measuredCost().add(started.get(), clock.getAsLong() - callStartedAt);
      if (slowest == null || nanos > slowestNanos) {
        slowest = element;
        slowestNanos = nanos;
      }
    }
    if (recorder != null) {
      recorder.endCall(element, phase);
    }
  }

  public void endFrame() {
    long took = Math.max(0, clock.getAsLong() - startedAt);
    long index = started.get();
    boolean overran = took > period();
    recentNanos[(int) (index - 1) & (RECENT_FRAMES - 1)] = (float) took;
    totalNanos += took;
    overruns += overran ? 1 : 0;
    ended.lazySet(index);
    if (recorder != null) {
      recorder.endFrame();
    }
    ElementCalls slowestElement = slowest;
    slowest = null;
    if (overran && !overrunListeners.isEmpty()) {
      Optional<String> name =
          Optional.ofNullable(slowestElement).map(element -> element.type().getName());
      Overrun overrun =
          new Overrun(
              index + indexOffset, Duration.ofNanos(took), Duration.ofNanos(period()), name);
      errors.tell(overrunListeners, "onOverrun", listener -> listener.accept(overrun));
    }
  }

  /**
   * Returns the nanoseconds that a frame may take before it overruns. That is its delta, but at
   * least the fixed timestep, because a host with no fixed rate may give very short deltas.
   */
  public long period() {
    return Math.max(lastDelta, stepNanos);
  }

  /** Begins a transition's Flight Recorder event. Closing the result ends it. */
  public Subscription recordTransition(String name) {
    Recorder events = recorder();
    return events == null ? () -> {} : events.transition(name);
  }

  public Subscribers<Consumer<FrameOverrun>> overrunListeners() {
    return overrunListeners;
  }

  public boolean isTiming() {
    return timing;
  }

  public void setTiming(boolean on) {
    timing = on;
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
