package io.gameloop.internal.lifecycle;

import io.gameloop.Subscription;
import io.gameloop.internal.error.Text;
import io.gameloop.internal.scope.ScopeMember;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.thread.LoopFuture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Opens and closes owners, and tells when their elements are ready. */
public final class Scopes {
  private final Lifecycle loop;

  /** A scope's failed catch-up, kept so that a {@code whenReady} asked afterwards fails too. */
  private final Map<ScopeNode, Setback> setbacks = new HashMap<>();

  private static final class Setback {
    final Throwable cause;
    boolean told;

    Setback(Throwable cause, boolean told) {
      this.cause = cause;
      this.told = told;
    }
  }

  Scopes(Lifecycle loop) {
    this.loop = loop;
  }

  /** For any thread. */
  public void checkOpen(ScopeNode owner) {
    if (owner.isClosed()) {
      throw closed(owner);
    }
  }

  public static IllegalStateException closed(ScopeNode owner) {
    return new IllegalStateException(
        owner.parent() == null
            ? "The loop is destroyed, and takes nothing more"
            : "The " + owner + " is closed, and takes nothing more");
  }

  /** For any thread. A scope that is on hold takes no part until it is {@link #release}d. */
  public ScopeNode open(ScopeNode parent, String name, boolean onHold) {
    checkOpen(parent);
    ScopeNode owner = new ScopeNode(name, parent, parent.channel());
    owner.setOnHold(onHold);
    if (!loop.thread.submit(() -> attach(owner, parent))) {
      throw closed(loop.root);
    }
    return owner;
  }

  private void attach(ScopeNode owner, ScopeNode parent) {
    if (parent.isClosed()) {
      close(owner);
    } else if (!owner.isClosed()) {
      owner.attach();
    }
  }

  public void release(ScopeNode owner) {
    if (owner.isOnHold()) {
      owner.setOnHold(false);
      registered(owner).forEach(loop.arrivals::arrive);
    }
  }

  public void close(ScopeNode owner) {
    if (owner.isClosed()) {
      return;
    }
    List<ScopeNode> tree = owner.tree();
    for (ScopeNode closing : tree) {
      closing.markClosed();
      setbacks.remove(closing);
    }
    loop.roster.dismiss(registered(owner));
    owner.cancelScheduled();
    for (int i = tree.size() - 1; i >= 0; i--) {
      tree.get(i).finishIfEmpty(loop.errors);
    }
    if (!owner.isFinished() && !loop.shutdown.hasBegun()) {
      // Most closes have ended by the next check, and so never need a timeout.
      loop.departures.whenStalled(() -> limitWait(owner));
    }
  }

  private void limitWait(ScopeNode owner) {
    if (!owner.isFinished()) {
      owner.own(
          startTimeout(
              () -> {
                warnOfTimeout(owner, loop.departures.awaitedListeners(owner));
                loop.departures.hurry(owner);
              }),
          loop.errors);
    }
  }

  Subscription startTimeout(Runnable overdue) {
    Subscription watch = loop.closeTimeouts.watch(overdue);
    Subscription wake = loop.thread.workSignal().signalWorkAfter(loop.closeTimeouts.limit());
    return () -> {
      watch.close();
      wake.close();
    };
  }

  void warnOfTimeout(ScopeNode owner, List<String> slow) {
    if (!slow.isEmpty()) {
      loop.errors
          .log()
          .warn(
              "Closing "
                  + owner
                  + " without the work of "
                  + String.join(", ", slow)
                  + ", which outlasted the close timeout of "
                  + Text.duration(loop.closeTimeouts.limit()));
    }
  }

  /** The registered elements of an owner's whole tree. */
  static List<Entry> registered(ScopeNode owner) {
    List<Entry> entries = new ArrayList<>();
    for (ScopeMember element : owner.allElements()) {
      if (element instanceof Entry entry && entry.registered) {
        entries.add(entry);
      }
    }
    return entries;
  }

  /** For any thread. */
  public CompletableFuture<Void> whenReady(ScopeNode owner) {
    LoopFuture<Void> future = loop.thread.newFuture("whenReady() of " + owner, owner);
    Readiness readiness = new Readiness(owner, future);
    if (!loop.thread.submit(() -> watch(owner, readiness))) {
      readiness.cancel();
    }
    return future;
  }

  private void watch(ScopeNode owner, Readiness readiness) {
    Setback setback = setbacks.get(owner);
    if (setback != null) {
      setback.told = true;
      readiness.fail(setback.cause);
      return;
    }
    for (Entry entry : registered(owner)) {
      if (entry.arriving) {
        readiness.include(entry);
      }
    }
    readiness.check();
  }

  void catchUpFailed(Entry entry, Throwable cause) {
    if (entry.owner != loop.root && !entry.owner.isClosed()) {
      setbacks.putIfAbsent(entry.owner, new Setback(cause, entry.watchers != null));
    }
  }

  /** New elements give a scope a fresh start, once its failure has been heard of. */
  void elementAdded(ScopeNode owner) {
    if (!setbacks.isEmpty()) {
      setbacks.computeIfPresent(owner, (key, setback) -> setback.told ? null : setback);
    }
  }
}
