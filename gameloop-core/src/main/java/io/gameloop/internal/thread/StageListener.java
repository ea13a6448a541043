package io.gameloop.internal.thread;

import io.gameloop.Subscription;
import java.util.concurrent.CompletionStage;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Tells a loop when a stage has ended. A stage keeps its continuations and may outlive the loop, so
 * once closed this refers to nothing.
 */
public final class StageListener
    implements Subscription, BiConsumer<@Nullable Object, @Nullable Throwable> {
  private volatile @Nullable Consumer<@Nullable Throwable> relay;

  /**
   * @param ended takes the failure or null, on the loop thread
   */
  public StageListener(LoopThread thread, Consumer<@Nullable Throwable> ended) {
    relay = failure -> thread.workEnded(() -> ended.accept(failure));
  }

  public void watch(CompletionStage<?> stage) {
    stage.whenComplete(this);
  }

  @Override
  public void accept(@Nullable Object result, @Nullable Throwable failure) {
    Consumer<@Nullable Throwable> open = relay;
    if (open != null) {
      open.accept(failure);
    }
  }

  @Override
  public void close() {
    relay = null;
  }
}
