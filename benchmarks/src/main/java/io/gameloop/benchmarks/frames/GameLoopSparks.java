package io.gameloop.benchmarks.frames;

import io.gameloop.IGameEarlyTickable;
import io.gameloop.IGameTickable;
import io.gameloop.benchmarks.run.Loops;
import io.gameloop.runtime.GameLoop;

/** Each spark is an element that removes itself. */
final class GameLoopSparks extends Sparks {
  private final GameLoop loop = Loops.playing();

  private final class Spark implements IGameTickable {
    private int age;

    @Override
    public void tick(float deltaTime) {
      if (burn(++age)) {
        loop.remove(this);
      }
    }
  }

  GameLoopSparks() {
    loop.add((IGameEarlyTickable) delta -> spawn());
  }

  private void spawn() {
    for (int i = 0; i < BORN_EACH_FRAME; i++) {
      loop.add(new Spark());
    }
  }

  @Override
  public void frame() {
    loop.frame(Loops.FRAME_NANOS);
  }
}
