package io.gameloop.benchmarks.containers;

import io.gameloop.IGameStartedListener;
import io.gameloop.IGameTickable;
import io.gameloop.Transition;

/** The base of the 1,000 generated singletons. It counts them, to show that each was reached. */
abstract class InjectedSystem implements IGameTickable, IGameStartedListener {
  static long built;
  static long started;

  InjectedSystem() {
    countBuilt();
  }

  private static void countBuilt() {
    built++;
  }

  @Override
  public void onStartGame(Transition transition) {
    started++;
  }

  @Override
  public void tick(float deltaTime) {}
}
