package io.gameloop.internal.element;

import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.sequence.Activity;
import io.gameloop.internal.thread.Completion;
import io.gameloop.internal.thread.Journal;
import io.gameloop.internal.thread.LoopFuture;
import io.gameloop.internal.thread.LoopThread;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;

/** Completes the futures of {@code whenReady()}, once a scope's elements have caught up. */
public final class Readiness {
  private final LoopThread thread;

  /** The waits that each new element holds up, oldest first. */
  private final Map<Element, List<Wait>> waits = new HashMap<>(0);

  /** A scope's failed catch-up, kept so that a {@code whenReady} asked afterwards fails too. */
  private final Map<ScopeNode, Failure> failures = new HashMap<>(0);

  /** The calls of {@code whenReady} on one scope that wait for the same elements. */
  private static final class Wait {
    final ScopeNode scope;
    final Completion completion = new Completion();
    int unready;

    Wait(ScopeNode scope) {
      this.scope = scope;
    }

    void check() {
      if (scope.isClosed()) {
        completion.complete(closedEarly(scope));
      } else if (unready == 0) {
        completion.complete(null);
      }
    }
  }

  private static final class Failure {
    final Throwable cause;
    boolean told;

    Failure(Throwable cause, boolean told) {
      this.cause = cause;
      this.told = told;
    }
  }

  public Readiness(LoopThread thread) {
    this.thread = thread;
  }

  /** Any thread may call it. */
  public CompletableFuture<Void> whenReady(ScopeNode scope) {
    LoopFuture<Void> future = thread.newFuture("whenReady() of " + scope, Activity.catchUp(scope));
    if (!thread.submit(Journal.HARMLESS, () -> await(scope, future))) {
      future.settle(closedEarly(scope));
    }
    return future;
  }

  private static CancellationException closedEarly(ScopeNode scope) {
    return new CancellationException("The " + scope + " closed before it was ready");
  }

  private void await(ScopeNode scope, LoopFuture<Void> future) {
    Failure failure = failures.get(scope);
    if (failure != null) {
      failure.told = true;
      future.settle(failure.cause);
      return;
    }
    List<Element> unready = Element.presentIn(scope);
    unready.removeIf(Element::isReady);
    Wait wait = waitFor(scope, unready);
    wait.completion.tell(future);
    wait.check();
  }

  private Wait waitFor(ScopeNode scope, List<Element> unready) {
    // An earlier wait's elements are among these, so if it has as many, they are the same.
    List<Wait> earlier = unready.isEmpty() ? null : waits.get(unready.get(0));
    for (Wait wait : earlier == null ? List.<Wait>of() : earlier) {
      if (wait.scope == scope && wait.unready == unready.size() && !wait.completion.isDone()) {
        return wait;
      }
    }
    Wait wait = new Wait(scope);
    wait.unready = unready.size();
    unready.forEach(element -> waits.computeIfAbsent(element, key -> new ArrayList<>(1)).add(wait));
    return wait;
  }

  /** Counts an element that has caught up or left. */
  void stopWaitingFor(Element element) {
    List<Wait> heldUp = waits.isEmpty() ? null : waits.remove(element);
    if (heldUp != null) {
      for (Wait wait : heldUp) {
        wait.unready--;
      }
      heldUp.forEach(Wait::check);
    }
  }

  /** Fails the waits for an element whose init or start has failed, after it has been removed. */
  void fail(Element element, Throwable cause, Runnable removal) {
    List<Wait> heldUp = waits.remove(element);
    ScopeNode scope = element.scope();
    if (scope.parent() != null && !scope.isClosed()) {
      failures.putIfAbsent(scope, new Failure(cause, heldUp != null));
    }
    removal.run();
    if (heldUp != null) {
      heldUp.forEach(wait -> wait.completion.complete(cause));
    }
  }

  /** A new element gives its scope a fresh start, once the scope's failure has been heard of. */
  void elementAdded(ScopeNode scope) {
    if (!failures.isEmpty()) {
      failures.computeIfPresent(scope, (key, failure) -> failure.told ? null : failure);
    }
  }

  void scopeClosed(ScopeNode scope) {
    failures.remove(scope);
  }
}
