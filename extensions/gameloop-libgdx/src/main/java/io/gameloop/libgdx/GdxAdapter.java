package io.gameloop.libgdx;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.ApplicationListener;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.utils.GdxRuntimeException;
import io.gameloop.GameState;
import io.gameloop.IGameEvents;
import io.gameloop.IGameLoop;
import io.gameloop.IGameManager;
import io.gameloop.PauseReason;
import io.gameloop.Subscription;
import io.gameloop.host.FrameStopwatch;
import io.gameloop.host.FrameTarget;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.runtime.GameLoop;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs one loop on libGDX's render thread. Give it to the loop as its adapter, and to libGDX as the
 * application's listener. If you have a listener of your own, call this adapter's listener methods
 * from it. If building the game needs OpenGL, give the constructor a factory instead of a loop.
 * Most games should also call {@link #failFast}.
 *
 * <p>{@link #render} runs a frame, {@link #pause} and {@link #resume} pause and resume the game for
 * {@link PauseReason#FOCUS}, {@link #resize} publishes a {@link WindowResized} event, and {@link
 * #dispose} closes the loop. Calls that are made to the loop before the application exists, such as
 * {@code startAsync}, are queued for the render thread, so listeners may use OpenGL. With
 * non-continuous rendering, work that is queued from another thread requests a frame.
 *
 * <p>A subclass may override the listener methods. An override must call the method that it
 * overrides.
 */
public class GdxAdapter implements IUpdateAdapter, ApplicationListener {
  private static final long CLOSING_FRAME_NANOS = 4_000_000;

  private final FrameStopwatch stopwatch;
  private final AtomicReference<@Nullable FrameTarget> loop = new AtomicReference<>();
  private final AtomicBoolean drainPosted = new AtomicBoolean();
  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
  private volatile @Nullable IGameManager game;
  private volatile @Nullable LifecycleFocus focus;
  private volatile @Nullable Runnable buildGame;
  private volatile boolean failFast;
  private volatile @Nullable Application application;
  private volatile @Nullable Thread renderThread;
  private volatile boolean disposed;
  private boolean mayIdle;

  /**
   * Creates an adapter that clamps deltas to 250 ms. It may be created on any thread.
   *
   * @param game the loop that this adapter will be given to
   */
  public GdxAdapter(IGameManager game) {
    this(game, FrameStopwatch.DEFAULT_MAX_DELTA);
  }

  /**
   * Creates an adapter with its own limit on deltas. It may be created on any thread.
   *
   * @param game the loop that this adapter will be given to
   * @param maxDelta the longest delta that a frame is given, so that the game does not jump forward
   *     after a laptop has slept or a breakpoint was hit
   * @throws IllegalArgumentException if the limit is not above 0
   */
  public GdxAdapter(IGameManager game, Duration maxDelta) {
    this.stopwatch = new FrameStopwatch(maxDelta);
    attach(requireNonNull(game, "game"));
  }

  /**
   * Creates an adapter that builds its game in {@link #create}, where OpenGL is available, and
   * clamps deltas to 250 ms. The adapter connects itself to the new loop and starts it. If the
   * start fails, {@link #render} throws the cause.
   *
   * @param factory called once, on the render thread, to build a loop and add its systems
   */
  public GdxAdapter(Supplier<GameLoop> factory) {
    this(factory, FrameStopwatch.DEFAULT_MAX_DELTA);
  }

  /**
   * Creates an adapter that {@linkplain #GdxAdapter(Supplier) builds its game} in {@link #create},
   * with its own limit on deltas.
   *
   * @param factory called once, on the render thread, to build a loop and add its systems
   * @param maxDelta the longest delta that a frame is given
   * @throws IllegalArgumentException if the limit is not above 0
   */
  public GdxAdapter(Supplier<GameLoop> factory, Duration maxDelta) {
    requireNonNull(factory, "factory");
    this.stopwatch = new FrameStopwatch(maxDelta);
    this.buildGame = () -> start(requireNonNull(factory.get(), "factory returned null"));
  }

  /**
   * Creates an adapter that builds a container in {@link #create}, where OpenGL is available, and
   * clamps deltas to 250 ms. The adapter starts the container's starter. If the start fails, {@link
   * #render} throws the cause.
   *
   * @param factory called once, on the render thread, with this adapter. It builds a container that
   *     binds the adapter as its {@link IUpdateAdapter}, and returns the container's starter.
   */
  public GdxAdapter(Function<IUpdateAdapter, GameLoopStarter> factory) {
    this(factory, FrameStopwatch.DEFAULT_MAX_DELTA);
  }

  /**
   * Creates an adapter that {@linkplain #GdxAdapter(Function) builds a container} in {@link
   * #create}, with its own limit on deltas.
   *
   * @param factory called once, on the render thread, with this adapter. It builds a container that
   *     binds the adapter as its {@link IUpdateAdapter}, and returns the container's starter.
   * @param maxDelta the longest delta that a frame is given
   * @throws IllegalArgumentException if the limit is not above 0
   */
  public GdxAdapter(Function<IUpdateAdapter, GameLoopStarter> factory, Duration maxDelta) {
    requireNonNull(factory, "factory");
    this.stopwatch = new FrameStopwatch(maxDelta);
    this.buildGame = () -> start(requireNonNull(factory.apply(this), "factory returned null"));
  }

  /**
   * Makes the first error that the loop reports end the application, as an exception does in any
   * other libGDX listener. When the frame has ended, {@link #render} closes the loop as {@link
   * #dispose} does, and then throws the exception; a checked one is wrapped in a {@link
   * GdxRuntimeException}.
   *
   * <p>By default an error is only reported and frames continue. That suits drawing badly: after an
   * exception between a batch's {@code begin} and {@code end}, every later {@code begin} fails too.
   * Call this method before the adapter is given to libGDX.
   *
   * @return this adapter
   * @throws IllegalStateException if the game given to the constructor is not an {@link IGameLoop}
   */
  public final GdxAdapter failFast() {
    IGameManager known = game;
    if (known != null && !(known instanceof IGameLoop)) {
      throw new IllegalStateException(
          "failFast() needs the loop's errors, which "
              + known.getClass().getName()
              + " does not offer. Give the constructor the loop itself.");
    }
    failFast = true;
    return this;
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
          String.format(
              "This GdxAdapter cannot run loop '%s': it %s. Give each loop a new GdxAdapter.",
              target.name(), disposed ? "has been disposed" : "already runs a loop"));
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

  /**
   * Records the calling thread as the render thread. If this adapter was given a factory, the first
   * call also builds and starts the game, and throws whatever the factory throws.
   */
  @Override
  public void create() {
    adoptThread();
    // A drain posted to an application that has since been replaced will never run.
    drainPosted.set(false);
    Runnable build = buildGame;
    buildGame = null;
    if (build != null) {
      build.run();
    }
    wake();
  }

  /**
   * Publishes a {@link WindowResized} event, in any state of the game. It publishes nothing for a
   * width or height of 0, which a minimized window can have and a frame buffer cannot, or if the
   * game given to the constructor is not the loop itself and so has no events.
   */
  @Override
  public void resize(int width, int height) {
    adoptThread();
    if (width > 0 && height > 0 && game instanceof IGameEvents events) {
      events.publish(new WindowResized(width, height));
    }
  }

  /**
   * Runs one frame, whose delta is the real time since the previous frame, clamped and smoothed. If
   * a game that this adapter built has failed to start, or the loop has reported an error under
   * {@link #failFast}, this method closes the loop and throws the cause.
   */
  @Override
  public void render() {
    adoptThread();
    if (failure.get() == null) {
      runFrame();
    }
    throwIfFailed();
  }

  /**
   * Pauses the game for {@link PauseReason#FOCUS}. A game that has not started yet is paused when
   * it starts.
   */
  @Override
  public void pause() {
    adoptThread();
    LifecycleFocus handler = focus;
    if (handler != null) {
      handler.paused();
    }
  }

  /**
   * Removes the pause reason {@link PauseReason#FOCUS}. The time for which the application was
   * paused is not added to any frame's delta.
   */
  @Override
  public void resume() {
    adoptThread();
    stopwatch.lap();
    LifecycleFocus handler = focus;
    if (handler != null) {
      handler.resumed();
    }
  }

  /**
   * Closes the loop, so that its systems are stopped and destroyed while OpenGL is still available.
   * libGDX does not render again after this call, so this method itself runs the frames that the
   * stop listeners' work needs, for up to the loop's close timeout. When called from a callback of
   * any loop, it only begins the close.
   */
  @Override
  public void dispose() {
    adoptThread();
    closeLoop();
  }

  private void attach(IGameManager manager) {
    game = manager;
    focus = new LifecycleFocus(manager);
    if (manager instanceof IGameLoop reporting) {
      reporting.onError(
          error -> {
            if (failFast) {
              fail(error.cause());
            }
          });
    }
  }

  private void start(GameLoop built) {
    attach(built);
    built.setUpdateAdapter(this);
    watch(built.startAsync());
  }

  private void start(GameLoopStarter starter) {
    attach(starter.loop());
    CompletableFuture<Void> started = starter.startAsync();
    watch(started);
    if (loop.get() == null && starter.loop().getState() != GameState.DESTROYED) {
      starter.close();
      throw new IllegalStateException(
          "The container does not run its loop on this GdxAdapter, so its systems would not be on"
              + " the render thread. Bind the factory's argument as its IUpdateAdapter.");
    }
  }

  /** A start that was cancelled, because the game closed first, has not failed. */
  private void watch(CompletableFuture<Void> started) {
    started.whenComplete(
        (done, cause) -> {
          if (cause != null && !started.isCancelled()) {
            fail(cause);
          }
        });
  }

  private void fail(Throwable cause) {
    if (!disposed && failure.compareAndSet(null, cause)) {
      wake();
    }
  }

  /** libGDX does not call {@code dispose} after an exception, so the loop is closed first. */
  private void throwIfFailed() {
    Throwable cause = failure.get();
    if (cause == null || disposed) {
      return;
    }
    closeLoop();
    if (cause instanceof Error error) {
      throw error;
    }
    throw cause instanceof RuntimeException unchecked ? unchecked : new GdxRuntimeException(cause);
  }

  private void closeLoop() {
    disposed = true;
    FrameTarget target = loop.get();
    if (target == null) {
      return;
    }
    target.beginClose();
    if (!GameLoop.active().isPresent()) {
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
    }
    if (target != null || failure.get() != null) {
      Gdx.graphics.requestRendering();
    }
  }
}
