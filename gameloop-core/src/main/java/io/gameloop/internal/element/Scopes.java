package io.gameloop.internal.element;

import static java.util.Objects.requireNonNull;

import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.scope.Restriction;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.thread.Journal;
import io.gameloop.internal.thread.LoopThread;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Opens and closes scopes, with the elements, timers and coroutines in them. */
public final class Scopes {
  private final LoopThread thread;
  private final ErrorReporter errors;
  private final GameStatus game;
  private final ElementRegistry registry;
  private final CatchUp catchUp;
  private final Removals removals;
  private final Readiness readiness;
  private final CloseTimeout timeout;

  public Scopes(
      LoopThread thread,
      ErrorReporter errors,
      GameStatus game,
      ElementRegistry registry,
      CatchUp catchUp,
      Removals removals,
      Readiness readiness,
      CloseTimeout timeout) {
    this.thread = thread;
    this.errors = errors;
    this.game = game;
    this.registry = registry;
    this.catchUp = catchUp;
    this.removals = removals;
    this.readiness = readiness;
    this.timeout = timeout;
  }

  /** Opens a scope that has just been made, and returns it. Any thread may call it. */
  public ScopeNode open(ScopeNode scope) {
    ScopeNode parent = requireNonNull(scope.parent());
    parent.checkOpen();
    if (!thread.submit(Journal.HARMLESS, () -> attach(scope, parent))) {
      throw ScopeNode.loopIsDestroyed();
    }
    return scope;
  }

  private void attach(ScopeNode scope, ScopeNode parent) {
    if (parent.isClosed()) {
      close(scope);
    } else if (!scope.isClosed()) {
      scope.attach();
    }
  }

  public void release(ScopeNode scope) {
    if (scope.hasOwn(Restriction.ON_HOLD)) {
      scope.set(Restriction.ON_HOLD, false);
      Element.presentIn(scope).forEach(catchUp::add);
    }
  }

  /** Implements {@code GameScope.own}. A resource that comes too late is closed, not lost. */
  public void own(ScopeNode scope, AutoCloseable resource) {
    if (scope.isClosed() || !thread.signal(Journal.HARMLESS, () -> scope.own(resource, errors))) {
      IllegalStateException refusal = scope.refusal();
      try {
        resource.close();
      } catch (Exception failure) {
        refusal.addSuppressed(failure);
      }
      throw refusal;
    }
  }

  /** Any thread may call it. */
  public CompletableFuture<Void> closeAsync(ScopeNode scope) {
    if (!scope.isClosed()) {
      thread.signalClose("an outside close of a scope", () -> close(scope), timeout.nanos());
    }
    return whenClosed(scope);
  }

  /** Completes once a scope has closed and its elements have left, before its parent's does. */
  public CompletableFuture<Void> whenClosed(ScopeNode scope) {
    return scope.finished().tell(thread.newFuture("closeAsync() of a scope"));
  }

  public void close(ScopeNode scope) {
    if (scope.isClosed()) {
      return;
    }
    List<ScopeNode> tree = scope.tree();
    for (ScopeNode closing : tree) {
      closing.markClosed();
      readiness.scopeClosed(closing);
    }
    registry.removeTogether(Element.presentIn(scope));
    scope.cancelScheduled();
    for (int i = tree.size() - 1; i >= 0; i--) {
      tree.get(i).finishIfEmpty(errors);
    }
    if (!scope.isFinished() && !game.hasReached(GameStatus.CloseStage.BEGUN)) {
      // Most closes have ended by then, and so never need a timeout.
      removals.whenStalled(() -> limitWait(scope));
    }
  }

  private void limitWait(ScopeNode scope) {
    if (!scope.isFinished()) {
      Runnable overdue =
          () -> {
            timeout.warn(scope, removals.awaitedListeners(scope));
            removals.hurry(scope);
          };
      scope.own(timeout.start(overdue), errors);
    }
  }
}
