package io.gameloop.benchmarks.frames;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.systems.IteratingSystem;

/** Each spark is an entity made from an archetype, artemis-odb's fastest way. */
final class ArtemisSparks extends Sparks {
  public static final class Age extends Component {
    int frames;
  }

  private final World world;
  private final ComponentMapper<Age> ages;
  private final Archetype archetype;

  private final class Burning extends IteratingSystem {
    Burning() {
      super(Aspect.all(Age.class));
    }

    @Override
    protected void process(int spark) {
      if (burn(++ages.get(spark).frames)) {
        world.delete(spark);
      }
    }
  }

  ArtemisSparks() {
    world = new World(new WorldConfiguration().setSystem(new Burning()));
    ages = world.getMapper(Age.class);
    archetype = new ArchetypeBuilder().add(Age.class).build(world);
  }

  @Override
  public void frame() {
    for (int i = 0; i < BORN_EACH_FRAME; i++) {
      world.create(archetype);
    }
    world.process();
  }
}
