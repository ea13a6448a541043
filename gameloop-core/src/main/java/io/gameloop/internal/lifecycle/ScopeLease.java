package io.gameloop.internal.lifecycle;

import io.gameloop.GameScope;
import io.gameloop.internal.scope.ScopeNode;
import org.jspecify.annotations.Nullable;

/** The scope behind {@code Transition.scope()}, which is opened only if someone asks for it. */
final class ScopeLease {
  private final Entry entry;
  private @Nullable ScopeNode owner;
  private @Nullable GameScope scope;
  private boolean ended;

  ScopeLease(Entry entry) {
    this.entry = entry;
  }

  /** For any thread. Once the lease has ended, the scope is a closed one. */
  GameScope get() {
    ScopeNode opened;
    GameScope face;
    synchronized (this) {
      if (scope != null) {
        return scope;
      }
      opened =
          new ScopeNode(entry.placement.type().getName(), entry.owner, entry.placement.channel());
      face = entry.loop.surroundings.scopeOf(opened);
      owner = opened;
      scope = face;
      if (ended) {
        opened.markClosed();
        opened.finished().complete(null);
        return face;
      }
    }
    entry.loop.thread.signal(
        () -> {
          if (!opened.isClosed()) {
            opened.attach();
          }
        });
    return face;
  }

  synchronized boolean isSpent() {
    return owner != null && owner.isClosed();
  }

  void end() {
    ScopeNode opened;
    synchronized (this) {
      ended = true;
      opened = owner;
    }
    if (opened != null) {
      entry.loop.scopes.close(opened);
    }
  }
}
