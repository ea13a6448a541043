package io.gameloop.runtime;

import io.gameloop.IGameEarlyTickable;
import io.gameloop.IGameFixedTickable;
import io.gameloop.IGameLateTickable;
import io.gameloop.IGameRenderable;
import io.gameloop.IGameTickable;
import java.util.ArrayList;
import java.util.List;

/** Keeps the deltas that each phase gave it, in whole milliseconds, and the last alpha. */
class Stopwatch
    implements IGameEarlyTickable,
        IGameFixedTickable,
        IGameTickable,
        IGameLateTickable,
        IGameRenderable {
  final List<Integer> early = new ArrayList<>();
  final List<Integer> fixed = new ArrayList<>();
  final List<Integer> ticks = new ArrayList<>();
  final List<Integer> late = new ArrayList<>();
  float alpha = Float.NaN;

  static int millis(float seconds) {
    return Math.round(seconds * 1000);
  }

  @Override
  public void earlyTick(float deltaTime) {
    early.add(millis(deltaTime));
  }

  @Override
  public void fixedTick(float fixedDeltaTime) {
    fixed.add(millis(fixedDeltaTime));
  }

  @Override
  public void tick(float deltaTime) {
    ticks.add(millis(deltaTime));
  }

  @Override
  public void lateTick(float deltaTime) {
    late.add(millis(deltaTime));
  }

  @Override
  public void render(float alpha) {
    this.alpha = alpha;
  }
}
