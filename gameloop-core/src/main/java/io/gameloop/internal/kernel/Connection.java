package io.gameloop.internal.kernel;

import static java.util.Objects.requireNonNull;

import io.gameloop.Subscription;
import io.gameloop.host.FrameTarget;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.internal.error.ErrorSource;
import io.gameloop.internal.error.HeapReserve;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The loop as one adapter sees it. Nothing leaves its methods. */
final class Connection implements FrameTarget, BooleanSupplier {
  private final Kernel kernel;
  private final IUpdateAdapter adapter;
  private volatile boolean connected = true;
  private @Nullable Subscription subscription;
  private boolean unsubscribed;
  private @Nullable Long closeAskedAt;

  Connection(Kernel kernel, IUpdateAdapter adapter) {
    this.kernel = kernel;
    this.adapter = adapter;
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
      kernel.errors.log().error(adapter.getClass().getName() + " failed to disconnect", failure);
    }
  }

  /** Whether it is connected. */
  @Override
  public boolean getAsBoolean() {
    return connected;
  }

  @Override
  public String name() {
    return kernel.settings.name();
  }

  @Override
  public void frame(long deltaNanos) {
    if (kernel.thread.beginAdapterTurn(this)) {
      try {
        kernel.frames.frame(deltaNanos < 0 ? refuse(deltaNanos) : deltaNanos);
      } catch (Throwable escaped) {
        fail(escaped);
      } finally {
        kernel.thread.lock().release();
      }
    }
  }

  @Override
  public void framesDropped(long count, long periodNanos) {
    if (connected) {
      kernel.monitor.droppedFrames().add(count, periodNanos);
    }
  }

  @Override
  public long fixedTimestepNanos() {
    return kernel.settings.stepNanos();
  }

  private long refuse(long deltaNanos) {
    kernel.errors.reportWithoutThrowing(
        ErrorSource.of(adapter),
        "frame",
        new IllegalArgumentException("deltaNanos must not be negative: " + deltaNanos));
    return 0;
  }

  @Override
  public void drain() {
    if (kernel.thread.beginAdapterTurn(this)) {
      try {
        kernel.frames.drain();
      } catch (Throwable escaped) {
        fail(escaped);
      } finally {
        kernel.thread.lock().release();
      }
    }
  }

  private void fail(Throwable escaped) {
    HeapReserve.releaseFor(escaped);
    try {
      kernel.lifecycle.shutdown().fail(escaped);
      kernel.frames.drainForWaiter();
    } catch (Throwable again) {
      kernel.errors.log().error("The loop failed again while it was closing", again);
    }
  }

  @Override
  public void onWorkQueued(Runnable wake) {
    if (connected) {
      kernel.thread.workSignal().setHost(requireNonNull(wake, "wake"));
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
        CompletableFuture<Void> closed = kernel.lifecycle.shutdown().closeAsync();
        if (wait) {
          kernel.awaitClose(closed, askedAt);
        }
      }
    } catch (Throwable failure) {
      kernel.errors.log().error("The loop failed while it was closing", failure);
    }
  }
}
