package io.gameloop.swing;

import static java.util.Objects.requireNonNull;

import io.gameloop.Subscription;
import io.gameloop.host.FixedRateAdapter;
import io.gameloop.host.FrameStopwatch;
import io.gameloop.host.FrameTarget;
import io.gameloop.host.IUpdateAdapter;
import java.awt.EventQueue;
import java.time.Duration;

/**
 * Runs frames on Swing's event thread, so that systems may touch components and Swing listeners may
 * touch the game.
 *
 * <p>A frame's delta is the real time since the frame before, {@linkplain #withMaxDelta clamped}
 * and {@linkplain FrameStopwatch smoothed}. Frames never pile up: those that fall due while one is
 * waiting or running are left out, so input and painting get their turn. Connecting and
 * disconnecting never wait for the event thread. On that thread, start and close a game with {@code
 * startAsync} and {@code closeAsync}: no frame can run while it waits.
 *
 * <p>A timer thread posts the frames, and keeps the JVM alive until the loop is closed. Instances
 * are immutable, and may be shared between loops.
 */
public final class SwingAdapter implements IUpdateAdapter {
  private final FixedRateAdapter timer;
  private final Duration maxDelta;

  private SwingAdapter(FixedRateAdapter timer, Duration maxDelta) {
    // A Swing timer would not do: it counts whole milliseconds, and drifts.
    this.timer = timer.withMaxLateFrames(0);
    this.maxDelta = maxDelta;
  }

  /**
   * Creates an adapter for a rate.
   *
   * @param framesPerSecond the most frames to run in a second
   * @return the adapter
   * @throws IllegalArgumentException if the rate is not finite and above 0
   */
  public static SwingAdapter hz(double framesPerSecond) {
    return new SwingAdapter(FixedRateAdapter.hz(framesPerSecond), FrameStopwatch.DEFAULT_MAX_DELTA);
  }

  /**
   * Creates an adapter for a period.
   *
   * @param period the time from one frame's start to the next one's
   * @return the adapter
   * @throws IllegalArgumentException if the period is not above 0
   */
  public static SwingAdapter every(Duration period) {
    return new SwingAdapter(FixedRateAdapter.every(period), FrameStopwatch.DEFAULT_MAX_DELTA);
  }

  /**
   * Sets the longest delta that a frame is given, so that a sleeping laptop or a breakpoint does
   * not make the game jump forward. The default is 250 ms. Keep it above the period, or the game
   * runs slow.
   *
   * @param maxDelta the limit
   * @return a copy of this adapter with that limit
   * @throws IllegalArgumentException if the limit is not above 0
   */
  public SwingAdapter withMaxDelta(Duration maxDelta) {
    // Checks the limit now, and not only when a loop is connected.
    var unused = new FrameStopwatch(maxDelta);
    return new SwingAdapter(timer, maxDelta);
  }

  @Override
  public Subscription initialize(FrameTarget target) {
    requireNonNull(target, "target");
    return timer.initialize(new EventThreadRelay(target, new FrameStopwatch(maxDelta)));
  }

  /** Returns true on the event thread. */
  @Override
  public boolean isHostThread() {
    return EventQueue.isDispatchThread();
  }
}
