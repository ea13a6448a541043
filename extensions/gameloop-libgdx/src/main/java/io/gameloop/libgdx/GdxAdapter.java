package io.gameloop.libgdx;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.ApplicationListener;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import io.gameloop.IGameManager;
import io.gameloop.PauseReason;
import io.gameloop.Subscription;
import io.gameloop.host.FrameStopwatch;
import io.gameloop.host.FrameTarget;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.runtime.GameLoop;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Runs one loop on libGDX's render thread. Give it to the loop as its adapter, and to libGDX as the
 * application's listener; or call its listener methods from a listener of your own.
 *
 * <p>{@link #render} runs a frame, {@link #pause} and {@link #resume} pause the game for {@link
 * PauseReason#FOCUS}, and {@link #dispose} closes the loop. What is asked of the loop before the
 * application exists, such as {@code startAsync}, waits for the render thread, so that listeners
 * may use OpenGL. With non-continuous rendering, work queued from another thread asks for a frame.
 *
 * <p>A subclass may override the listener methods, usually {@link #resize}, and must call these.
 */
public class GdxAdapter implements IUpdateAdapter, ApplicationListener {
  private static final long CLOSING_FRAME_NANOS = 4_000_000;

  private final FrameStopwatch stopwatch;
  private final LifecycleFocus focus;
  private final AtomicReference<@Nullable FrameTarget> loop = new AtomicReference<>();
  private final AtomicBoolean drainPosted = new AtomicBoolean();
  private volatile @Nullable Application application;
  private volatile @Nullable Thread renderThread;
  private volatile boolean disposed;
  private boolean mayIdle;

  /**
   * Makes an adapter that clamps deltas to 250 ms. May be called on any thread.
   *
   * @param game the loop that this adapter will be given to
   */
  public GdxAdapter(IGameManager game) {
    this(game, FrameStopwatch.DEFAULT_MAX_DELTA);
  }

  /**
   * Makes an adapter with its own limit on deltas. May be called on any thread.
   *
   * @param game the loop that this adapter will be given to
   * @param maxDelta the longest delta that a frame is given, so that a sleeping laptop or a
   *     breakpoint does not leap the game forward
   * @throws IllegalArgumentException if the limit is not above 0
   */
  public GdxAdapter(IGameManager game, Duration maxDelta) {
    this.stopwatch = new FrameStopwatch(maxDelta);
    this.focus = new LifecycleFocus(game);
  }

  /**
   * {@inheritDoc}
   *
   * @throws IllegalStateException if this adapter is running a loop already, or has been disposed
   */
  @Override
  public final Subscription initialize(FrameTarget target) {
    requireNonNull(target, "target");
    if (disposed || !loop.compareAndSet(null, target)) {
      throw new IllegalStateException(
          "This GdxAdapter cannot run loop '%s': it %s. Give each loop a new GdxAdapter."
              .formatted(target.name(), disposed ? "has been disposed" : "already runs a loop"));
    }
    target.onWorkQueued(this::wake);
    wake();
    return () -> loop.compareAndSet(target, null);
  }

  /** Returns true on the render thread, once libGDX has called {@link #create} there. */
  @Override
  public final boolean isHostThread() {
    return Thread.currentThread().equals(renderThread);
  }

  /** Takes the calling thread for the render thread. */
  @Override
  public void create() {
    adoptThread();
    // A drain posted to an application that has since been replaced will never run.
    drainPosted.set(false);
    wake();
  }

  /** Does nothing. */
  @Override
  public void resize(int width, int height) {}

  /** Runs one frame, whose delta is the real time since the one before, clamped and smoothed. */
  @Override
  public void render() {
    adoptThread();
    runFrame();
  }

  /** Pauses the game for {@link PauseReason#FOCUS}, now or whenever it starts. */
  @Override
  public void pause() {
    adoptThread();
    focus.paused();
  }

  /** Lifts the pause for {@link PauseReason#FOCUS}. The time away counts for no frame. */
  @Override
  public void resume() {
    adoptThread();
    stopwatch.lap();
    focus.resumed();
  }

  /**
   * Closes the loop, so that its systems hear stop and destroy here, while OpenGL is still there.
   * libGDX renders no more after this, so it runs the frames that stop work needs itself, up to the
   * loop's close timeout. Inside any loop's callback it only begins the close.
   */
  @Override
  public void dispose() {
    adoptThread();
    disposed = true;
    FrameTarget target = loop.get();
    if (target == null) {
      return;
    }
    target.beginClose();
    if (GameLoop.active().isEmpty()) {
      target.drain();
      while (loop.get() != null) {
        LockSupport.parkNanos(CLOSING_FRAME_NANOS);
        runFrame();
      }
    }
  }

  /** Android may replace both the render thread and the application while the game lives on. */
  private void adoptThread() {
    renderThread = Thread.currentThread();
    application = Gdx.app;
  }

  private void runFrame() {
    FrameTarget target = loop.get();
    if (target != null && (disposed || mayIdle)) {
      stopwatch.runFrameOnDemand(target);
    } else if (target != null) {
      stopwatch.runFrame(target);
    }
    // The headless backend renders continuously, although it says that it does not.
    Graphics graphics = Gdx.graphics;
    mayIdle =
        graphics != null
            && graphics.getType() != Graphics.GraphicsType.Mock
            && !graphics.isContinuousRendering();
  }

  /** Posts a drain as well as asking for a frame, since a minimized window gets no frames. */
  private void wake() {
    Application app = application;
    if (app != null && !disposed && drainPosted.compareAndSet(false, true)) {
      app.postRunnable(this::drain);
    }
  }

  private void drain() {
    drainPosted.set(false);
    FrameTarget target = loop.get();
    if (target != null) {
      target.drain();
      Gdx.graphics.requestRendering();
    }
  }
}
