package io.gameloop.javafx;

import static java.util.Objects.requireNonNull;

import io.gameloop.Subscription;
import io.gameloop.host.FrameStopwatch;
import io.gameloop.host.FrameTarget;
import io.gameloop.host.IUpdateAdapter;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;

/**
 * Runs frames on the JavaFX application thread, so that systems may touch the scene graph and event
 * handlers may touch the game.
 *
 * <p>One frame runs in each of JavaFX's pulses, before layout and drawing, so what a frame changes
 * is shown by the same pulse. A frame's delta is the real time since the frame before, {@linkplain
 * #withMaxDelta clamped} and {@linkplain FrameStopwatch smoothed}. Connecting and disconnecting
 * never wait for the application thread. On that thread, start and close a game with {@code
 * startAsync} and {@code closeAsync}: no frame can run while it waits.
 *
 * <p>Frames end when JavaFX exits, so close the loop in {@code Application.stop} at the latest.
 * Instances are immutable, and may be shared between loops.
 */
public final class JavaFxAdapter implements IUpdateAdapter {
  private final Duration maxDelta;

  private JavaFxAdapter(Duration maxDelta) {
    this.maxDelta = maxDelta;
  }

  /**
   * Creates an adapter that runs a frame in every pulse, usually 60 times a second. It may be
   * created on any thread, even before JavaFX has started.
   *
   * @return the adapter
   */
  public static JavaFxAdapter everyPulse() {
    return new JavaFxAdapter(FrameStopwatch.DEFAULT_MAX_DELTA);
  }

  /**
   * Sets the longest delta that a frame is given, so that a sleeping laptop or a breakpoint does
   * not make the game jump forward. The default is 250 ms. The time beyond the limit is reported as
   * dropped frames. Keep it above the time between two pulses, or the game runs slow.
   *
   * @param maxDelta the limit
   * @return a copy of this adapter with that limit
   * @throws IllegalArgumentException if the limit is not above 0
   */
  public JavaFxAdapter withMaxDelta(Duration maxDelta) {
    // Checks the limit now, and not only when a loop is connected.
    var unused = new FrameStopwatch(maxDelta);
    return new JavaFxAdapter(maxDelta);
  }

  /**
   * {@inheritDoc}
   *
   * @throws IllegalStateException if JavaFX has not started
   */
  @Override
  public Subscription initialize(FrameTarget target) {
    requireNonNull(target, "target");
    AtomicBoolean connected = new AtomicBoolean(true);
    try {
      Platform.runLater(() -> runFrames(target, connected));
    } catch (IllegalStateException notStarted) {
      throw new IllegalStateException(
          "JavaFX has not started, so it cannot run loop '"
              + target.name()
              + "'. Connect the JavaFxAdapter in Application.start, or after Platform.startup.",
          notStarted);
    }
    return () -> connected.set(false);
  }

  /** Returns true on the JavaFX application thread. */
  @Override
  public boolean isHostThread() {
    return Platform.isFxApplicationThread();
  }

  /** The timer stops itself, because only the application thread may stop it. */
  private void runFrames(FrameTarget target, AtomicBoolean connected) {
    FrameStopwatch stopwatch = new FrameStopwatch(maxDelta);
    new AnimationTimer() {
      @Override
      public void handle(long now) {
        if (connected.get()) {
          stopwatch.runFrame(target);
        } else {
          stop();
        }
      }
    }.start();
  }
}
