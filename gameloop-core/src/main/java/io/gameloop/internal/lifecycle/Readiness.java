package io.gameloop.internal.lifecycle;

import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.thread.LoopFuture;
import java.util.ArrayList;
import java.util.concurrent.CancellationException;

/** One call of {@code whenReady}, and the number of elements that it still waits for. */
final class Readiness {
  private final ScopeNode owner;
  private final LoopFuture<Void> future;
  private int unready;

  Readiness(ScopeNode owner, LoopFuture<Void> future) {
    this.owner = owner;
    this.future = future;
  }

  void include(Entry entry) {
    if (entry.watchers == null) {
      entry.watchers = new ArrayList<>(1);
    }
    entry.watchers.add(this);
    unready++;
  }

  /** Counts an element that has caught up or left. */
  void countDown() {
    unready--;
    check();
  }

  void check() {
    if (owner.isClosed()) {
      cancel();
    } else if (unready == 0) {
      future.settle(null);
    }
  }

  void fail(Throwable cause) {
    future.settle(cause);
  }

  void cancel() {
    if (!future.isDone()) {
      future.settle(new CancellationException("The " + owner + " closed before it was ready"));
    }
  }
}
