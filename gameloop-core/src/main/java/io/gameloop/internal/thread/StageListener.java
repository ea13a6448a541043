package io.gameloop.internal.thread;

import io.gameloop.Subscription;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tells a loop when a stage has ended. Once it is closed, the stage no longer refers to it. */
public final class StageListener implements Subscription {
  private final Consumer<@Nullable Throwable> relay;
  private final List<Subscription> watches = new ArrayList<>(1);
  private boolean closed;

  /**
   * @param ended takes the failure or null, on the loop thread
   */
  public StageListener(LoopThread thread, Consumer<@Nullable Throwable> ended) {
    relay = failure -> thread.workEnded(() -> ended.accept(failure));
  }

  /** Any thread may call it, for any number of stages. */
  public void watch(CompletionStage<?> stage) {
    Subscription watch = StageWatch.add(stage, relay);
    synchronized (this) {
      if (!closed) {
        watches.add(watch);
        return;
      }
    }
    watch.close();
  }

  @Override
  public synchronized void close() {
    closed = true;
    watches.forEach(Subscription::close);
    watches.clear();
  }
}
