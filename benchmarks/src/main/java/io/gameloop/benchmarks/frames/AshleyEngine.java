package io.gameloop.benchmarks.frames;

import com.badlogic.ashley.core.EntitySystem;
import com.badlogic.gdx.utils.Array;
import io.gameloop.benchmarks.run.Loops;

/** Ashley's {@code Engine}. */
final class AshleyEngine extends SystemsEngine<AshleyEngine.Base> {
  abstract static class Base extends EntitySystem implements Totalled {
    long total;

    @Override
    public long total() {
      return total;
    }
  }

  private final com.badlogic.ashley.core.Engine engine = new com.badlogic.ashley.core.Engine();

  AshleyEngine(Lineup lineup) {
    super(lineup.build(AshleySystems::newTrivial, AshleySystems::newBusy));
    @SuppressWarnings("unchecked")
    Array<EntitySystem> list = (Array<EntitySystem>) Fields.read(engine.getSystems(), "array");
    systems.forEach(list::add);
  }

  @Override
  public void frame() {
    engine.update(Loops.FRAME_SECONDS);
  }
}
