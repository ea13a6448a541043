package io.gameloop.internal.thread;

import io.gameloop.Subscription;
import io.gameloop.internal.collect.Subscribers;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The one continuation that all loops together attach to a stage. A stage keeps its continuations
 * until it ends, so a long-lived one would otherwise grow with each wait that is given up.
 */
public final class StageWatch implements BiConsumer<@Nullable Object, @Nullable Throwable> {
  /**
   * The values are weak too, since a listener may refer to its stage. The stage holds its watch.
   */
  private static final Map<CompletionStage<?>, WeakReference<StageWatch>> WATCHES =
      new WeakHashMap<>();

  private final CompletionStage<?> stage;
  private final Subscribers<Consumer<@Nullable Throwable>> listeners = new Subscribers<>();

  private StageWatch(CompletionStage<?> stage) {
    this.stage = stage;
  }

  /** Tells a listener the stage's failure or null, on whichever thread ends it; now if it has. */
  public static Subscription add(CompletionStage<?> stage, Consumer<@Nullable Throwable> listener) {
    StageWatch watch;
    Subscription subscription;
    synchronized (WATCHES) {
      WeakReference<StageWatch> known = WATCHES.get(stage);
      watch = known == null ? null : known.get();
      // A stage that is done may not yet have run this continuation, and must be seen as done.
      if (watch != null && watch.stage == stage && !isDone(stage)) {
        return watch.listeners.add(listener);
      }
      watch = new StageWatch(stage);
      subscription = watch.listeners.add(listener);
      WATCHES.put(stage, new WeakReference<>(watch));
    }
    stage.whenComplete(watch);
    return subscription;
  }

  /** The JDK's minimal stage is a subclass that refuses to say, so only these two are asked. */
  private static boolean isDone(CompletionStage<?> stage) {
    return (stage.getClass() == CompletableFuture.class || stage instanceof LoopFuture)
        && ((CompletableFuture<?>) stage).isDone();
  }

  @Override
  public void accept(@Nullable Object result, @Nullable Throwable failure) {
    synchronized (WATCHES) {
      WATCHES.remove(stage);
    }
    listeners.forEach(listener -> listener.accept(failure));
  }
}
