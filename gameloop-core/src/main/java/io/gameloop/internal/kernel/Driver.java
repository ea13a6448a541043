package io.gameloop.internal.kernel;

import io.gameloop.host.FixedRateAdapter;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.internal.error.JvmExit;
import io.gameloop.internal.thread.LoopLock;
import org.jspecify.annotations.Nullable;

/** Where frames come from: the caller, or one adapter at a time. It is for any thread. */
public final class Driver {
  private static final long THREAD_END_MILLIS = 1000;

  private final Kernel kernel;
  private @Nullable Connection connection;
  private boolean closed;
  private volatile boolean ownsThread;

  Driver(Kernel kernel) {
    this.kernel = kernel;
  }

  /** Runs frames by hand. */
  public void frames(String method, int count, long deltaNanos) {
    if (kernel.isDestroyed()) {
      return;
    }
    kernel.thread.beginDriving(method);
    try {
      for (int i = 0; i < count && !kernel.isDestroyed(); i++) {
        kernel.frames.frame(deltaNanos);
      }
    } finally {
      kernel.thread.endDriving();
    }
  }

  public void drain() {
    if (kernel.isDestroyed()) {
      return;
    }
    kernel.thread.beginDriving("drain");
    try {
      kernel.frames.drain();
    } finally {
      kernel.thread.endDriving();
    }
  }

  /** If the adapter fails to initialize, this throws and leaves the loop without one. */
  public void connect(IUpdateAdapter adapter) {
    Connection next = adapter == IUpdateAdapter.MANUAL ? null : new Connection(kernel, adapter);
    Connection previous;
    synchronized (this) {
      if (closed) {
        return;
      }
      previous = replace(next);
    }
    if (previous != null) {
      previous.unsubscribe();
    }
    if (next != null) {
      subscribe(next);
    }
  }

  private void subscribe(Connection next) {
    try {
      next.subscribe();
    } catch (Throwable failure) {
      synchronized (this) {
        if (connection == next) {
          replace(null);
        }
      }
      throw failure;
    }
  }

  private @Nullable Connection replace(@Nullable Connection next) {
    Connection previous = connection;
    if (previous != null) {
      previous.ignoreCalls();
    }
    connection = next;
    kernel.thread.setAdapter(next == null ? null : next.adapter());
    return previous;
  }

  /** Ends the frames for good. */
  void disconnect() {
    Connection last;
    synchronized (this) {
      closed = true;
      last = replace(null);
    }
    if (last != null) {
      ownsThread = last.adapter() instanceof FixedRateAdapter;
      last.unsubscribe();
    }
  }

  /** Lets a thread that served this loop alone come to its end, so that a close leaves none. */
  void awaitOwnThread() {
    Thread thread = kernel.thread.adapterThread();
    if (ownsThread && thread != null && LoopLock.active().isEmpty() && !JvmExit.isUnderWay()) {
      try {
        if (thread != Thread.currentThread()) {
          thread.join(THREAD_END_MILLIS);
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
