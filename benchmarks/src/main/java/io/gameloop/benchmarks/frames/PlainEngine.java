package io.gameloop.benchmarks.frames;

import io.gameloop.IGameTickable;
import io.gameloop.benchmarks.run.Loops;

/** A {@code for} loop over an array. */
final class PlainEngine extends SystemsEngine<PlainEngine.Base> {
  abstract static class Base implements IGameTickable, Totalled {
    long total;

    @Override
    public long total() {
      return total;
    }
  }

  private final IGameTickable[] array;

  // A field, as in the other engines: a constant would be folded into the systems' arithmetic.
  @SuppressWarnings("FieldCanBeFinal")
  private float delta = Loops.FRAME_SECONDS;

  PlainEngine(Lineup lineup) {
    super(lineup.build(PlainSystems::newTrivial, PlainSystems::newBusy));
    array = systems.toArray(new IGameTickable[0]);
  }

  @Override
  public void frame() {
    float seconds = delta;
    for (IGameTickable system : array) {
      system.tick(seconds);
    }
  }
}
