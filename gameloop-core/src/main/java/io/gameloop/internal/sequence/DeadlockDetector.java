package io.gameloop.internal.sequence;

import io.gameloop.internal.thread.LoopFuture;
import io.gameloop.internal.thread.LoopThread;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a listener's wait for one of its own loop's futures, if that future waits for the
 * listener: directly, or through other listeners that wait. Any thread may call it.
 */
final class DeadlockDetector {
  /** A call of a listener, whose {@code toString} names it. */
  interface Waiter {
    Activity activity();
  }

  private record Wait(Waiter call, LoopFuture<?> future) {}

  /** A future that the new wait depends on, and how, in words. */
  private record Lead(LoopFuture<?> future, String path) {}

  private final LoopThread thread;
  private final List<Wait> waits = new ArrayList<>(0);

  DeadlockDetector(LoopThread thread) {
    this.thread = thread;
  }

  /** Throws {@link IllegalStateException} if the wait could never end. */
  synchronized void check(Waiter call, LoopFuture<?> future) {
    Set<Wait> followed = new HashSet<>();
    ArrayDeque<Lead> leads = new ArrayDeque<>(List.of(new Lead(future, future.what())));
    for (Lead lead = leads.poll(); lead != null; lead = leads.poll()) {
      Activity dependency = dependencyOf(lead.future());
      if (dependency == null) {
        continue;
      }
      if (call.activity().blocks(dependency)) {
        throw refusal(call, lead.path(), lead.future() == future);
      }
      for (Wait wait : waits) {
        if (wait.call().activity().blocks(dependency) && followed.add(wait)) {
          String step = ", which waits for " + wait.call() + ", which waits for ";
          leads.add(new Lead(wait.future(), lead.path() + step + wait.future().what()));
        }
      }
    }
  }

  private static IllegalStateException refusal(Waiter call, String path, boolean direct) {
    return new IllegalStateException(
        call
            + " cannot wait for "
            + path
            + ", which cannot finish until this listener has. Leave out "
            + (direct ? "waitFor" : "one waitFor")
            + ": it happens afterwards anyway.");
  }

  /**
   * Notes a wait, and returns whether it has. Only waits by or for a scene change or a start-up are
   * noted, because each check reads them all, and a loop may have any number of others.
   */
  synchronized boolean note(Waiter call, LoopFuture<?> future) {
    Activity dependency = dependencyOf(future);
    return dependency != null
        && (dependency.belongsToEngine() || call.activity().belongsToEngine())
        && waits.add(new Wait(call, future));
  }

  synchronized void forget(Waiter call) {
    waits.removeIf(wait -> wait.call() == call);
  }

  private @Nullable Activity dependencyOf(LoopFuture<?> future) {
    return (Activity) future.dependencyIn(thread);
  }
}
