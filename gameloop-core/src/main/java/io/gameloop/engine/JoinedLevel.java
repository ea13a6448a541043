package io.gameloop.engine;

import io.gameloop.GameScope;
import io.gameloop.IGameRegistry;
import io.gameloop.internal.kernel.LoopInternals;
import io.gameloop.runtime.GameLoop;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The stage of a child container that joins its parent's loop through a held scope. */
final class JoinedLevel implements Stage {
  private final GameScope scope;
  private final LoopInternals internals;
  private volatile boolean closeAsked;

  JoinedLevel(GameScope scope) {
    this.scope = scope;
    this.internals = LoopInternals.of(scope);
  }

  @Override
  public GameLoop loop() {
    return (GameLoop) internals.loop();
  }

  @Override
  public IGameRegistry registry() {
    return scope;
  }

  @Override
  public Optional<StageStartup> owner() {
    return internals.findAttachment(StageStartup.class);
  }

  @Override
  public void watch(StageStartup startup) {
    internals.whenClosed(scope).thenRun(startup::closing).thenRun(startup::closed);
  }

  @Override
  public void launch(Runnable firstStep) {
    internals.submit(firstStep);
  }

  @Override
  public void admit() {
    internals.release(scope);
  }

  @Override
  public CompletableFuture<Void> begin() {
    return scope.whenReady();
  }

  @Override
  public boolean isClosing() {
    return closeAsked || scope.isClosed() || internals.isClosing();
  }

  @Override
  public CompletableFuture<Void> close() {
    closeAsked = true;
    return scope.closeAsync();
  }
}
