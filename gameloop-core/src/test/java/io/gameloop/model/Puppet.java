package io.gameloop.model;

import io.gameloop.GamePhase;
import io.gameloop.IGameAsyncTickable;
import io.gameloop.IGameDestroyListener;
import io.gameloop.IGameEarlyTickable;
import io.gameloop.IGameFixedTickable;
import io.gameloop.IGameInitListener;
import io.gameloop.IGameLateTickable;
import io.gameloop.IGamePausedListener;
import io.gameloop.IGameRenderable;
import io.gameloop.IGameResumedListener;
import io.gameloop.IGameStartedListener;
import io.gameloop.IGameStoppedListener;
import io.gameloop.IGameTickable;
import io.gameloop.Transition;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** An element that passes every call on to the model. Its classes are there for rules to name. */
class Puppet
    implements IGameInitListener,
        IGameStartedListener,
        IGamePausedListener,
        IGameResumedListener,
        IGameStoppedListener,
        IGameDestroyListener,
        IGameEarlyTickable,
        IGameFixedTickable,
        IGameTickable,
        IGameAsyncTickable,
        IGameLateTickable,
        IGameRenderable {
  static final List<Class<?>> CLASSES = List.of(Red.class, Crimson.class, Blue.class, Puppet.class);

  private static class Red extends Puppet {}

  private static final class Crimson extends Red {}

  private static final class Blue extends Puppet {}

  String name;
  private Elements model;

  static Puppet atRandom(Dice dice, int serial, Elements model) {
    Puppet puppet = dice.among(List.of(new Red(), new Crimson(), new Blue(), new Puppet()));
    puppet.name = puppet.getClass().getSimpleName() + serial;
    puppet.model = model;
    return puppet;
  }

  @Override
  public void onInit(Transition transition) {
    model.heard(this, "init", transition);
  }

  @Override
  public void onStartGame(Transition transition) {
    model.heard(this, "start", transition);
  }

  @Override
  public void onPauseGame(Transition transition) {
    model.heard(this, "pause", transition);
  }

  @Override
  public void onResumeGame(Transition transition) {
    model.heard(this, "resume", transition);
  }

  @Override
  public void onStopGame(Transition transition) {
    model.heard(this, "stop", transition);
  }

  @Override
  public void onDestroy() {
    model.heard(this, "destroy", null);
  }

  @Override
  public void earlyTick(float deltaTime) {
    model.ticked(this, GamePhase.EARLY, deltaTime);
  }

  @Override
  public void fixedTick(float fixedDeltaTime) {
    model.ticked(this, GamePhase.FIXED, fixedDeltaTime);
  }

  @Override
  public void tick(float deltaTime) {
    model.ticked(this, GamePhase.TICK, deltaTime);
  }

  @Override
  public CompletableFuture<?> tickAsync(float deltaTime) {
    return model.ticked(this, GamePhase.SCHEDULER, deltaTime).asyncTick;
  }

  @Override
  public void lateTick(float deltaTime) {
    model.ticked(this, GamePhase.LATE, deltaTime);
  }

  @Override
  public void render(float alpha) {
    model.ticked(this, GamePhase.RENDER, alpha);
  }
}
