package io.gameloop.internal.thread;

import io.gameloop.Subscription;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tells a loop when a stage has ended. Once it is closed, the stage no longer refers to it. */
public final class StageListener implements Subscription {
  /** The {@link Journal}'s label for the end of work that it does not follow. */
  public static final String OTHER_WORK = "work that another thread finished";

  private final LoopThread thread;
  private final Consumer<@Nullable Throwable> ended;
  private final List<Subscription> watches = new ArrayList<>(1);
  private boolean closed;

  /**
   * @param ended takes the failure or null, on the loop thread
   */
  public StageListener(LoopThread thread, Consumer<@Nullable Throwable> ended) {
    this.thread = thread;
    this.ended = ended;
  }

  /** Any thread may call it, for any number of stages. */
  public void watch(CompletionStage<?> stage) {
    keep(
        StageWatch.add(
            stage, failure -> thread.workEnded(OTHER_WORK, () -> ended.accept(failure))));
  }

  /** On the loop thread: watches a listener's work, whose end a journal records or replays. */
  public void watch(CompletionStage<?> stage, long number) {
    Journal journal = thread.journal();
    if (journal == null) {
      watch(stage);
    } else {
      keep(journal.watchWork(number, stage, ended));
    }
  }

  private void keep(Subscription watch) {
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
