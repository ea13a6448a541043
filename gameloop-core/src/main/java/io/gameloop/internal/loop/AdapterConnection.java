package io.gameloop.internal.loop;

import static java.util.Objects.requireNonNull;

import io.gameloop.Subscription;
import io.gameloop.host.FrameTarget;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.error.ErrorSource;
import io.gameloop.internal.lifecycle.Shutdown;
import io.gameloop.internal.monitor.DroppedFrames;
import io.gameloop.internal.thread.LoopThread;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** The loop as one adapter sees it. No exception leaves its methods. */
final class AdapterConnection implements FrameTarget, BooleanSupplier {
  /** What the connections of one loop use. */
  record Context(
      Settings settings,
      LoopThread thread,
      LoopRunner runner,
      Shutdown shutdown,
      DroppedFrames droppedFrames,
      ErrorReporter errors) {}

  private final Context context;
  private final LoopThread thread;
  private final LoopRunner runner;
  private final IUpdateAdapter adapter;
  private final ObjLongConsumer<CompletableFuture<?>> awaitClose;
  private volatile boolean connected = true;
  private @Nullable Subscription subscription;
  private boolean unsubscribed;
  private @Nullable Long closeAskedAt;

  /**
   * @param awaitClose waits for a close that was asked for at the given {@code System.nanoTime}
   */
  AdapterConnection(
      Context context, IUpdateAdapter adapter, ObjLongConsumer<CompletableFuture<?>> awaitClose) {
    this.context = context;
    this.thread = context.thread();
    this.runner = context.runner();
    this.adapter = adapter;
    this.awaitClose = awaitClose;
  }

  IUpdateAdapter adapter() {
    return adapter;
  }

  /** The adapter may supply frames, and even be disconnected, before it has returned. */
  void subscribe() {
    Subscription frames = requireNonNull(adapter.initialize(this), "initialize returned null");
    synchronized (this) {
      if (!unsubscribed) {
        subscription = frames;
        return;
      }
    }
    end(frames);
  }

  void ignoreCalls() {
    connected = false;
  }

  void unsubscribe() {
    Subscription frames;
    synchronized (this) {
      unsubscribed = true;
      frames = subscription;
      subscription = null;
    }
    if (frames != null) {
      end(frames);
    }
  }

  private void end(Subscription frames) {
    try {
      frames.close();
    } catch (Throwable failure) {
      context.errors().log().error(adapter.getClass().getName() + " failed to disconnect", failure);
    }
  }

  /** Returns whether it is connected. */
  @Override
  public boolean getAsBoolean() {
    return connected;
  }

  @Override
  public String name() {
    return context.settings().name();
  }

  @Override
  public void frame(long deltaNanos) {
    if (thread.beginAdapterTurn(this)) {
      try {
        runner.runForAdapter(deltaNanos < 0 ? refuse(deltaNanos) : deltaNanos);
      } finally {
        thread.lock().release();
      }
    }
  }

  @Override
  public void framesDropped(long count, long periodNanos) {
    if (connected) {
      context.droppedFrames().add(count, periodNanos);
    }
  }

  @Override
  public long fixedTimestepNanos() {
    return context.settings().stepNanos();
  }

  private long refuse(long deltaNanos) {
    context
        .errors()
        .reportWithoutThrowing(
            ErrorSource.of(adapter),
            "frame",
            new IllegalArgumentException("deltaNanos must not be negative: " + deltaNanos));
    return 0;
  }

  @Override
  public void drain() {
    if (thread.beginAdapterTurn(this)) {
      try {
        runner.runForAdapter(LoopRunner.NO_FRAME);
      } finally {
        thread.lock().release();
      }
    }
  }

  @Override
  public void onWorkQueued(Runnable wake) {
    if (connected) {
      thread.workSignal().setHost(requireNonNull(wake, "wake"));
    }
  }

  @Override
  public void close() {
    close(true);
  }

  @Override
  public void beginClose() {
    close(false);
  }

  /** A host that closes many loops together waits one timeout for them all. */
  private synchronized long firstAskedToClose() {
    if (closeAskedAt == null) {
      closeAskedAt = System.nanoTime();
    }
    return closeAskedAt;
  }

  private void close(boolean wait) {
    try {
      if (connected) {
        long askedAt = firstAskedToClose();
        CompletableFuture<Void> closed = context.shutdown().closeAsync();
        if (wait) {
          awaitClose.accept(closed, askedAt);
        }
      }
    } catch (Throwable failure) {
      context.errors().log().error("The loop failed while it was closing", failure);
    }
  }
}
