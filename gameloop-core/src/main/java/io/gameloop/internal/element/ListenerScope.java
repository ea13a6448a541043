package io.gameloop.internal.element;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameScope;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.thread.Journal;
import io.gameloop.internal.thread.LoopThread;
import io.gameloop.internal.tick.ElementSpec;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The scope behind an element's {@code Transition.scope()}. It is opened only on first use. */
final class ListenerScope {
  private final LoopThread thread;
  private final Function<ScopeNode, GameScope> newScope;
  private final Element element;
  private final boolean ofInit;
  private @Nullable GameScope scope;
  private @Nullable ScopeNode openedNode;
  private boolean closed;

  ListenerScope(
      LoopThread thread, Function<ScopeNode, GameScope> newScope, Element element, boolean ofInit) {
    this.ofInit = ofInit;
    this.thread = thread;
    this.newScope = newScope;
    this.element = element;
  }

  /** Returns the scope, on any thread. After {@link #close} it is a closed one. */
  GameScope get() {
    ScopeNode node;
    GameScope opened;
    synchronized (this) {
      if (scope != null) {
        return scope;
      }
      ElementSpec spec = element.spec();
      node =
          new ScopeNode(element.scope(), spec.type().getName())
              .ownedBy(element, spec.channel(), ofInit);
      opened = newScope.apply(node);
      scope = opened;
      openedNode = node;
      if (closed) {
        node.markClosed();
        node.finished().complete(null);
        return opened;
      }
    }
    thread.signal(
        Journal.HARMLESS,
        () -> {
          if (!node.isClosed()) {
            node.attach();
          }
        });
    return opened;
  }

  /** Returns the node behind {@link #get}. */
  ScopeNode node() {
    get();
    synchronized (this) {
      return requireNonNull(openedNode);
    }
  }

  /** Returns whether the scope has been opened and then closed, by anyone. */
  synchronized boolean isClosed() {
    return scope != null && scope.isClosed();
  }

  void close() {
    GameScope opened;
    synchronized (this) {
      closed = true;
      opened = scope;
    }
    if (opened != null) {
      opened.closeAsync();
    }
  }
}
