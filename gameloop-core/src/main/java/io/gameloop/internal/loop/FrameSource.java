package io.gameloop.internal.loop;

import io.gameloop.host.FixedRateAdapter;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.internal.element.GameStatus;
import io.gameloop.internal.error.JvmExit;
import io.gameloop.internal.save.TurnRunner;
import io.gameloop.internal.thread.CloseWait;
import io.gameloop.internal.thread.LoopLock;
import io.gameloop.internal.thread.LoopThread;
import io.gameloop.tools.Turn;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Decides where frames come from: the caller, or one adapter at a time. It also waits for closes,
 * which may have to end the adapter's thread. Any thread may call it.
 */
public final class FrameSource implements TurnRunner {
  private static final long THREAD_END_MILLIS = 1000;

  private final AdapterConnection.Context context;
  private final LoopThread thread;
  private final LoopRunner runner;
  private final GameStatus game;
  private @Nullable AdapterConnection connection;
  private boolean closed;
  private volatile boolean ownsThread;

  FrameSource(AdapterConnection.Context context, GameStatus game) {
    this.context = context;
    this.thread = context.thread();
    this.runner = context.runner();
    this.game = game;
  }

  /** Runs frames by hand. */
  public void frames(String method, int count, long deltaNanos) {
    if (game.isDestroyed()) {
      return;
    }
    thread.beginDriving(method);
    try {
      for (int i = 0; i < count && !game.isDestroyed(); i++) {
        runner.frame(deltaNanos);
      }
    } finally {
      thread.endDriving();
    }
  }

  public void drain() {
    if (game.isDestroyed()) {
      return;
    }
    thread.beginDriving("drain");
    try {
      runner.drain();
    } finally {
      thread.endDriving();
    }
  }

  @Override
  public void run(Turn turn, long deltaNanos) {
    if (!game.isDestroyed()) {
      thread.beginDriving("A replay's play");
      try {
        runner.replay(turn, deltaNanos);
      } finally {
        thread.endDriving();
      }
    }
  }

  @Override
  public void call(Runnable action) {
    thread.beginDriving("A replay's play");
    try {
      action.run();
      runner.afterCall();
    } finally {
      thread.endDriving();
    }
  }

  /** If the adapter fails to initialize, this throws and leaves the loop without one. */
  public void connect(IUpdateAdapter adapter) {
    AdapterConnection next =
        adapter == IUpdateAdapter.MANUAL
            ? null
            : new AdapterConnection(context, adapter, this::awaitClose);
    AdapterConnection previous;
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

  private void subscribe(AdapterConnection next) {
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

  private @Nullable AdapterConnection replace(@Nullable AdapterConnection next) {
    AdapterConnection previous = connection;
    if (previous != null) {
      previous.ignoreCalls();
    }
    connection = next;
    thread.setAdapter(next == null ? null : next.adapter());
    return previous;
  }

  /** Ends the frames for good. */
  void disconnect() {
    AdapterConnection last;
    synchronized (this) {
      closed = true;
      last = replace(null);
    }
    if (last != null) {
      ownsThread = last.adapter() instanceof FixedRateAdapter;
      last.unsubscribe();
    }
  }

  /** The waiting half of every {@code close()}. */
  public void awaitClose(CompletableFuture<?> closed) {
    awaitClose(closed, System.nanoTime());
  }

  private void awaitClose(CompletableFuture<?> closed, long askedAt) {
    CloseWait.awaitAll(List.of(newCloseWait(closed, askedAt)));
    if (game.isDestroyed()) {
      awaitOwnThread();
    }
  }

  /** Prepares the wait for a close, to run together with others. */
  public CloseWait newCloseWait(CompletableFuture<?> closed, long askedAt) {
    return new CloseWait(thread, closed, askedAt, context.settings().closeTimeoutNanos());
  }

  /** Lets a thread that served this loop alone come to its end, so that a close leaves none. */
  private void awaitOwnThread() {
    Thread own = thread.adapterThread();
    if (ownsThread && own != null && !LoopLock.active().isPresent() && !JvmExit.isUnderWay()) {
      try {
        if (own != Thread.currentThread()) {
          own.join(THREAD_END_MILLIS);
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
