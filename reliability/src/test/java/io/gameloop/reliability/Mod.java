package io.gameloop.reliability;

import io.gameloop.GameSystem;
import io.gameloop.IGameCommandHandler;
import io.gameloop.IGameDestroyListener;
import io.gameloop.IGameTickable;

/** A system that is loaded apart from the game, and that fails with an exception of its own. */
@GameSystem(after = Mod.Failure.class)
public final class Mod implements IGameTickable, IGameDestroyListener, IGameCommandHandler<Mod> {
  @Override
  public void tick(float deltaTime) {
    throw new Failure();
  }

  @Override
  public Class<Mod> getCommandType() {
    return Mod.class;
  }

  @Override
  public void handle(Mod command) {}

  @Override
  public void onDestroy() {}

  static final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;
  }
}
