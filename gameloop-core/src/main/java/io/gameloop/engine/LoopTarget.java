package io.gameloop.engine;

import io.gameloop.IGameRegistry;
import io.gameloop.host.FixedRateAdapter;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.internal.lifecycle.Shutdown;
import io.gameloop.internal.thread.Journal;
import io.gameloop.internal.thread.LoopQueue;
import io.gameloop.internal.thread.LoopThread;
import io.gameloop.runtime.GameLoop;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A whole loop, as an engine, a root container or a room starts it. */
final class LoopTarget implements StartupTarget {
  private final GameLoop loop;
  private final @Nullable IUpdateAdapter adapter;
  private final Shutdown shutdown;
  private final LoopThread thread;

  /**
   * @param adapter null stands for a thread at the loop's fixed timestep
   */
  LoopTarget(
      GameLoop loop, @Nullable IUpdateAdapter adapter, Shutdown shutdown, LoopThread thread) {
    this.loop = loop;
    this.adapter = adapter;
    this.shutdown = shutdown;
    this.thread = thread;
  }

  @Override
  public IGameRegistry registry() {
    return loop;
  }

  @Override
  public void onClose(Runnable closing, Runnable closed) {
    shutdown.onClosing(closing);
    shutdown.onDestroyed(closed);
  }

  @Override
  public void launch(Runnable firstStep) {
    if (adapter != IUpdateAdapter.MANUAL) {
      // Queued before any frame can come, so that the very first frame begins with it.
      thread.offer(LoopQueue.Kind.SIGNAL, Journal.HARMLESS, firstStep);
      loop.setUpdateAdapter(
          adapter != null ? adapter : FixedRateAdapter.every(loop.getConfig().getFixedTimestep()));
    }
    // A host's own thread, like a caller with no adapter, need not wait for a frame.
    thread.signal(Journal.HARMLESS, firstStep);
  }

  @Override
  public CompletableFuture<Void> begin() {
    return loop.getConfig().isAutoStart() ? loop.startAsync() : loop.initializeAsync();
  }

  @Override
  public boolean isClosing() {
    return shutdown.isAsked();
  }

  @Override
  public CompletableFuture<Void> close() {
    return loop.closeAsync();
  }
}
