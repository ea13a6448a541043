package io.gameloop.benchmarks.frames;

import com.artemis.BaseSystem;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.Bag;
import io.gameloop.benchmarks.run.Loops;

/** artemis-odb's {@code World}. */
final class ArtemisEngine extends SystemsEngine<ArtemisEngine.Base> {
  abstract static class Base extends BaseSystem implements Totalled {
    long total;

    @Override
    public long total() {
      return total;
    }
  }

  private final World world;

  ArtemisEngine(Lineup lineup) {
    super(lineup.build(ArtemisSystems::newTrivial, ArtemisSystems::newBusy));
    WorldConfiguration configuration = new WorldConfiguration();
    @SuppressWarnings("unchecked")
    Bag<BaseSystem> list = (Bag<BaseSystem>) Fields.read(configuration, "systems");
    systems.forEach(list::add);
    world = new World(configuration);
  }

  @Override
  public void frame() {
    world.setDelta(Loops.FRAME_SECONDS);
    world.process();
  }
}
