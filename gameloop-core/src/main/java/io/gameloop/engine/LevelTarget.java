package io.gameloop.engine;

import io.gameloop.IGameRegistry;
import io.gameloop.internal.element.Scopes;
import io.gameloop.internal.lifecycle.Shutdown;
import io.gameloop.internal.loop.Scope;
import io.gameloop.internal.thread.LoopThread;
import java.util.concurrent.CompletableFuture;

/** A child container that joins its parent's loop through a scope, which is on hold at first. */
final class LevelTarget implements StartupTarget {
  private final Scope scope;
  private final Scopes scopes;
  private final Shutdown shutdown;
  private final LoopThread thread;
  private volatile boolean closeAsked;

  LevelTarget(Scope scope, Scopes scopes, Shutdown shutdown, LoopThread thread) {
    this.scope = scope;
    this.scopes = scopes;
    this.shutdown = shutdown;
    this.thread = thread;
  }

  @Override
  public IGameRegistry registry() {
    return scope;
  }

  @Override
  public void onClose(Runnable closing, Runnable closed) {
    scopes.whenClosed(scope.node()).thenRun(closing).thenRun(closed);
  }

  @Override
  public void launch(Runnable firstStep) {
    thread.signal("an outside start of a level", firstStep);
  }

  @Override
  public void admit() {
    scopes.release(scope.node());
  }

  @Override
  public CompletableFuture<Void> begin() {
    return scope.whenReady();
  }

  @Override
  public boolean isClosing() {
    return closeAsked || scope.isClosed() || shutdown.isAsked();
  }

  @Override
  public CompletableFuture<Void> close() {
    closeAsked = true;
    return scope.closeAsync();
  }
}
