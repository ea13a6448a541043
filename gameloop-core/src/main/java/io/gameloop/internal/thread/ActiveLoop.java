package io.gameloop.internal.thread;

import static java.util.Objects.requireNonNull;

import io.gameloop.IGameLoop;
import java.lang.ref.WeakReference;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Marks a thread as being inside one loop's callback. A thread's mark is made of the JDK's own
 * types and is weak, so that a thread which outlives a loop, or this library, keeps neither alive.
 */
final class ActiveLoop {
  /** The loop that the thread entered last, and how many it is inside. */
  private static final ThreadLocal<@Nullable Object[]> MARKS =
      ThreadLocal.withInitial(() -> new Object[] {null, new int[1]});

  private final Optional<IGameLoop> loop;
  private final WeakReference<ActiveLoop> weakly = new WeakReference<>(this);
  private @Nullable Object[] mark = {};
  private int[] depth = {};
  private @Nullable Object outer;

  ActiveLoop(IGameLoop loop) {
    this.loop = Optional.of(loop);
  }

  static Optional<IGameLoop> ofCurrentThread() {
    @Nullable Object[] mark = MARKS.get();
    return depth(mark)[0] > 0
            && mark[0] instanceof WeakReference<?> entered
            && entered.get() instanceof ActiveLoop active
        ? active.loop
        : Optional.empty();
  }

  private static int[] depth(@Nullable Object[] mark) {
    return (int[]) requireNonNull(mark[1]);
  }

  /** Needed before {@link #enter} whenever the thread is not the one that entered last. */
  void moveToCurrentThread() {
    mark = MARKS.get();
    depth = depth(mark);
  }

  /**
   * A thread that runs one loop again and again stores no reference here, which would cost most.
   */
  void enter() {
    if (depth[0]++ > 0) {
      outer = mark[0];
    }
    if (mark[0] != weakly) {
      mark[0] = weakly;
    }
  }

  void leave() {
    if (--depth[0] > 0) {
      mark[0] = outer;
    }
  }

  /** For a thread that only ever borrows the lock. */
  void enterForGood() {
    @Nullable Object[] own = MARKS.get();
    own[0] = weakly;
    depth(own)[0]++;
  }
}
