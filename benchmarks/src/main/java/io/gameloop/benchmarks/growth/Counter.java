package io.gameloop.benchmarks.growth;

import io.gameloop.IGameTickable;

/** The smallest element that can show that it was ticked. */
final class Counter implements IGameTickable {
  private final long[] ticks;

  Counter(long[] ticks) {
    this.ticks = ticks;
  }

  @Override
  public void tick(float deltaTime) {
    ticks[0]++;
  }
}
