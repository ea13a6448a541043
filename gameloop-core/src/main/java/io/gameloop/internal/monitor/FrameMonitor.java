package io.gameloop.internal.monitor;

import io.gameloop.GamePhase;
import io.gameloop.Subscription;
import io.gameloop.diagnostics.FrameOverrun;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.error.Subscribers;
import io.gameloop.internal.tick.ElementCalls;
import io.gameloop.internal.tick.Profiler;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Counts and times frames. Any thread may read the figures, which may be a frame apart. */
public final class FrameMonitor implements Profiler {
  /** The number of recent frames whose times are kept. A power of two. */
  private static final int KEPT = 256;

  private record Overrun(
      long frameIndex, Duration took, Duration allowed, Optional<String> slowestSystem)
      implements FrameOverrun {}

  private final String loopName;
  private final LongSupplier clock;
  private final long stepNanos;
  private final ErrorReporter errors;
  private final DroppedFrames droppedFrames;
  private final Subscribers<Consumer<FrameOverrun>> overrunListeners = new Subscribers<>();

  // Release stores of these two publish the plain fields below them.
  private final AtomicLong started = new AtomicLong();
  private final AtomicLong ended = new AtomicLong();
  private final float[] recentNanos = new float[KEPT];
  private long startedAt;
  private long lastDelta;
  private long totalNanos;
  private long overruns;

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
    long index = started.getPlain() + 1;
    started.setRelease(index);
    timingThisFrame = timing;
    Recorder events = recorder();
    if (events != null) {
      events.beginFrame(index, deltaNanos);
    }
    profiling = timingThisFrame || (events != null && events.recordsSystems());
  }

  private @Nullable Recorder recorder() {
    if (recorder == null) {
      recorder = Recorder.ifStarted(loopName);
    }
    return recorder;
  }

  public void enterPhase(@Nullable GamePhase phase) {
    if (recorder != null) {
      recorder.enterPhase(phase);
    }
  }

  /** Null unless this frame measures each call, so that a pass otherwise pays nothing. */
  public @Nullable Profiler profiler() {
    return profiling ? this : null;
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
  public void endCall(ElementCalls member, GamePhase phase) {
    if (timingThisFrame) {
      long nanos = member.measuredCost().add(started.getPlain(), clock.getAsLong() - callStartedAt);
      if (slowest == null || nanos > slowestNanos) {
        slowest = member;
        slowestNanos = nanos;
      }
    }
    if (recorder != null) {
      recorder.endCall(member, phase);
    }
  }

  public void endFrame() {
    long took = Math.max(0, clock.getAsLong() - startedAt);
    long index = started.getPlain();
    boolean overran = took > period();
    recentNanos[(int) (index - 1) & (KEPT - 1)] = (float) took;
    totalNanos += took;
    overruns += overran ? 1 : 0;
    ended.setRelease(index);
    if (recorder != null) {
      recorder.endFrame();
    }
    ElementCalls errorSource = slowest;
    slowest = null;
    if (overran && !overrunListeners.isEmpty()) {
      Optional<String> name =
          Optional.ofNullable(errorSource).map(member -> member.type().getName());
      Overrun overrun =
          new Overrun(index, Duration.ofNanos(took), Duration.ofNanos(period()), name);
      errors.tell(overrunListeners, "onOverrun", listener -> listener.accept(overrun));
    }
  }

  /** The time that a frame may take. The step is its floor, since a free-running host's varies. */
  public long period() {
    return Math.max(lastDelta, stepNanos);
  }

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

  /** The times of the latest frames, oldest first. */
  public long[] recentNanos() {
    long end = ended.get();
    long[] times = new long[(int) Math.min(end, KEPT)];
    for (int i = 0; i < times.length; i++) {
      times[i] = (long) recentNanos[(int) (end - times.length + i) & (KEPT - 1)];
    }
    return times;
  }
}
