package io.gameloop.testkit;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameLoopError;
import io.gameloop.GameState;
import io.gameloop.Subscription;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/**
 * Drives a loop by hand in a test, and collects the errors that the loop reports. Frames run on the
 * calling thread as fast as they can, and each is one fixed timestep long unless you give a length.
 * Durations are measured in frame time, before any time scale is applied.
 *
 * <p>Only one thread at a time may drive the loop.
 */
public final class TestLoop implements AutoCloseable {
  private static final Duration GAME_TIME_LIMIT = Duration.ofMinutes(5);
  private static final Duration REAL_TIME_LIMIT = Duration.ofSeconds(10);
  private static final long POLL_NANOS = 200_000;

  private final GameLoop loop;
  private final boolean ownsLoop;
  private final Duration step;
  private final ReportedErrors errors = new ReportedErrors();
  private final List<Subscription> subscriptions = new CopyOnWriteArrayList<>();

  private TestLoop(GameLoop loop, boolean ownsLoop) {
    this.loop = loop;
    this.ownsLoop = ownsLoop;
    this.step = loop.getConfig().getFixedTimestep();
    subscriptions.add(loop.onError(errors::add));
  }

  /**
   * Creates a loop with the default configuration.
   *
   * @return a driver that closes the loop when it is closed
   */
  public static TestLoop create() {
    return create(GameLoopConfig.defaults());
  }

  /**
   * Creates a loop with the given configuration.
   *
   * @param config the loop's settings
   * @return a driver that closes the loop when it is closed
   */
  public static TestLoop create(GameLoopConfig config) {
    return new TestLoop(new GameLoop(requireNonNull(config, "config")), true);
  }

  /**
   * Returns a driver for a loop that a container or an engine owns. If the loop has an adapter
   * other than {@code MANUAL}, its errors are still collected, but advancing it throws {@code
   * IllegalStateException}.
   *
   * @param loop the loop
   * @return a driver that leaves the loop open when it is closed
   */
  public static TestLoop driving(GameLoop loop) {
    return new TestLoop(requireNonNull(loop, "loop"), false);
  }

  /** {@return the loop} */
  public GameLoop loop() {
    return loop;
  }

  /**
   * Starts the game and {@linkplain #await awaits} the end of the start.
   *
   * @return this driver
   */
  public TestLoop start() {
    await(loop.startAsync());
    return this;
  }

  /**
   * Runs a number of frames.
   *
   * @param frames the number of frames
   * @throws IllegalArgumentException if the number is negative
   */
  public void advanceFrames(int frames) {
    if (frames < 0) {
      throw new IllegalArgumentException("frames must not be negative, but is " + frames);
    }
    loop.step(frames);
  }

  /**
   * Runs frames until the given time has passed. If the time is not a whole number of timesteps,
   * the last frame is shorter, so that a timer that is due a millisecond later does not fire.
   *
   * @param time the time to advance by
   * @throws IllegalArgumentException if the time is negative
   */
  public void advance(Duration time) {
    long whole = checkNotNegative(time, "time").dividedBy(step);
    for (long i = 0; i < whole; i++) {
      loop.step(1);
    }
    long rest = time.minus(step.multipliedBy(whole)).toNanos();
    if (rest > 0) {
      // A step at 60 Hz is rounded up by under a nanosecond, yet a second must be 60 whole steps.
      boolean shortOnlyByRounding = step.toNanos() - rest <= whole + 1;
      loop.frame(shortOnlyByRounding ? step.toNanos() : rest);
    }
  }

  /**
   * Runs frames of a given length until the given time has passed, as a display with another frame
   * rate would. Use it to check that a simulation does not depend on the frame rate. If the time is
   * not a whole number of frames, the last frame is shorter.
   *
   * <p>Exactly the given time passes. A timestep of 1/60 s is rounded up to whole nanoseconds, so
   * the 60th step comes just after one second, not within it.
   *
   * @param time the time to advance by
   * @param frameLength the length of each frame
   * @throws IllegalArgumentException if the time is negative, or the length is not positive
   */
  public void advance(Duration time, Duration frameLength) {
    checkNotNegative(time, "time");
    if (requireNonNull(frameLength, "frameLength").isNegative() || frameLength.isZero()) {
      throw new IllegalArgumentException("frameLength must be positive, but is " + frameLength);
    }
    long length = frameLength.toNanos();
    for (long left = time.toNanos(); left > 0; left -= length) {
      loop.frame(Math.min(left, length));
    }
  }

  /**
   * Runs frames until a condition holds, for at most five minutes of game time.
   *
   * @param condition the condition, which is tested before the first frame and after each frame
   * @throws AssertionError if the condition never held
   */
  public void advanceUntil(BooleanSupplier condition) {
    advanceUntil(condition, GAME_TIME_LIMIT);
  }

  /**
   * Runs frames until a condition holds.
   *
   * @param condition the condition, which is tested before the first frame and after each frame
   * @param limit the most game time that may pass, rounded up to a whole frame
   * @throws AssertionError if the condition never held
   */
  public void advanceUntil(BooleanSupplier condition, Duration limit) {
    if (!reaches(requireNonNull(condition, "condition"), checkNotNegative(limit, "limit"))) {
      throw new AssertionError("The condition did not hold within " + limit + describeGame());
    }
  }

  /**
   * Runs frames until some work has finished. No frame is run if draining the loop's queue is
   * enough. After five minutes of game time, this method only drains the queue, for up to ten
   * seconds of real time. The number of frames that pass is therefore repeatable only if the work
   * needs no other thread.
   *
   * @param <T> the result's type
   * @param work the work to wait for, such as a transition, a scene change or the end of a
   *     coroutine
   * @return the work's result
   * @throws java.util.concurrent.CompletionException with the cause, if the work failed
   * @throws AssertionError if the work never finished
   */
  public <T> T await(CompletionStage<T> work) {
    CompletableFuture<T> future = requireNonNull(work, "work").toCompletableFuture();
    loop.drain();
    if (!reaches(future::isDone, GAME_TIME_LIMIT)) {
      long begun = System.nanoTime();
      while (!future.isDone()) {
        if (System.nanoTime() - begun > REAL_TIME_LIMIT.toNanos()) {
          throw new AssertionError("The work did not finish" + describeGame());
        }
        LockSupport.parkNanos(POLL_NANOS);
        loop.drain();
      }
    }
    return future.join();
  }

  /**
   * Records the events of a type that are published from now until this driver is closed. The
   * recorder is an ordinary subscriber on the loop, so an event that an earlier listener publishes
   * in response to another is recorded before that other.
   *
   * @param <E> the events' type
   * @param type the type, which also covers its subtypes
   * @return a read-only list that grows as the events are heard
   */
  public <E> List<E> recordEvents(Class<E> type) {
    List<E> events = Collections.synchronizedList(new ArrayList<>());
    subscriptions.add(loop.subscribe(type, events::add));
    return Collections.unmodifiableList(events);
  }

  /**
   * Removes and returns the errors that have been reported so far, so that they no longer fail the
   * test.
   *
   * @return the errors, oldest first
   */
  public List<GameLoopError> takeErrors() {
    return errors.take();
  }

  /**
   * Stops watching the loop, and closes it if this driver created it. Frames are run for closing
   * and stop listeners that wait for a routine.
   *
   * @throws AssertionError if errors were reported and not taken; the first is its cause
   */
  @Override
  public void close() {
    if (ownsLoop) {
      // If the test has connected an adapter, that supplies the frames and refuses ours.
      if (!loop.stats().hasAdapter()) {
        BooleanSupplier closed = loop.closeAsync()::isDone;
        Duration timeout = loop.getConfig().getCloseTimeout();
        // The closing listeners and the stop listeners each get the timeout.
        if (!reaches(closed, timeout)) {
          reaches(closed, timeout);
        }
      }
      loop.close();
    }
    subscriptions.forEach(Subscription::close);
    errors.failIfAny("Call takeErrors() for those that the test expects.");
  }

  private boolean reaches(BooleanSupplier condition, Duration limit) {
    for (Duration left = limit; !condition.getAsBoolean(); left = left.minus(step)) {
      if (left.isNegative() || left.isZero() || loop.getState() == GameState.DESTROYED) {
        return false;
      }
      loop.step(1);
    }
    return true;
  }

  private String describeGame() {
    return ". After %d frames the game's state is %s."
        .formatted(loop.getFrameIndex(), loop.getState());
  }

  private static Duration checkNotNegative(Duration time, String name) {
    if (requireNonNull(time, name).isNegative()) {
      throw new IllegalArgumentException(name + " must not be negative, but is " + time);
    }
    return time;
  }
}
