package io.gameloop.runtime;

import io.gameloop.IGameAsyncTickable;
import io.gameloop.IGameEarlyTickable;
import io.gameloop.IGameFixedTickable;
import io.gameloop.IGameLateTickable;
import io.gameloop.IGameRenderable;
import java.util.concurrent.CompletableFuture;

/** A listener that takes part in every phase of a frame. */
final class EveryPhase extends Actor
    implements IGameEarlyTickable,
        IGameFixedTickable,
        IGameAsyncTickable,
        IGameLateTickable,
        IGameRenderable {
  EveryPhase(String name, Journal journal) {
    super(name, journal);
  }

  @Override
  public void earlyTick(float deltaTime) {
    hear("early", null);
  }

  @Override
  public void fixedTick(float fixedDeltaTime) {
    hear("fixed", null);
  }

  @Override
  public CompletableFuture<?> tickAsync(float deltaTime) {
    hear("async", null);
    return CompletableFuture.completedFuture(null);
  }

  @Override
  public void lateTick(float deltaTime) {
    hear("late", null);
  }

  @Override
  public void render(float alpha) {
    hear("render", null);
  }
}
