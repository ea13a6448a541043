package io.gameloop.internal.lifecycle;

import io.gameloop.internal.thread.LoopFuture;
import io.gameloop.internal.thread.LoopThread;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Refuses a listener's wait for one of its own loop's futures, if that future waits for the
 * listener: directly, or through other listeners that wait. It is for any thread.
 */
final class Deadlocks {
  private record Wait(ListenerCall call, LoopFuture<?> future) {}

  /** A future that the new wait depends on, and how, in words. */
  private record Lead(LoopFuture<?> future, String path) {}

  private final LoopThread thread;
  private final List<Wait> waits = new ArrayList<>(0);

  Deadlocks(LoopThread thread) {
    this.thread = thread;
  }

  /** Throws {@link IllegalStateException} if the wait could never end. */
  synchronized void check(ListenerCall call, LoopFuture<?> future) {
    Set<Wait> followed = new HashSet<>();
    ArrayDeque<Lead> leads = new ArrayDeque<>(List.of(new Lead(future, future.what())));
    for (Lead lead = leads.poll(); lead != null; lead = leads.poll()) {
      Object dependency = lead.future().dependencyIn(thread);
      if (dependency == null) {
        continue;
      }
      if (call.holdsUp(dependency)) {
        throw refusal(call, lead.path(), lead.future() == future);
      }
      for (Wait wait : waits) {
        if (wait.call().holdsUp(dependency) && followed.add(wait)) {
          String step = ", which waits for " + wait.call() + ", which waits for ";
          leads.add(new Lead(wait.future(), lead.path() + step + wait.future().what()));
        }
      }
    }
  }

  private static IllegalStateException refusal(ListenerCall call, String path, boolean direct) {
    return new IllegalStateException(
        call
            + " cannot wait for "
            + path
            + ", which cannot finish until this listener has. Leave out "
            + (direct ? "waitFor" : "one waitFor")
            + ": it happens afterwards anyway.");
  }

  /**
   * Notes a wait, and tells whether it has. Only waits by or for a {@link Lane} are noted: each
   * check reads them all, and a loop may have any number of others.
   */
  synchronized boolean note(ListenerCall call, LoopFuture<?> future) {
    Object dependency = future.dependencyIn(thread);
    return dependency != null
        && (dependency instanceof Lane || call.isInLane())
        && waits.add(new Wait(call, future));
  }

  synchronized void forget(ListenerCall call) {
    waits.removeIf(wait -> wait.call() == call);
  }
}
