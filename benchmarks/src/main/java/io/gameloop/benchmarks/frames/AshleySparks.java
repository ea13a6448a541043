package io.gameloop.benchmarks.frames;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;
import io.gameloop.benchmarks.run.Loops;

/** Each spark is an entity, as Ashley's users would have it. */
final class AshleySparks extends Sparks {
  private static final class Age implements Component {
    int frames;
  }

  private final com.badlogic.ashley.core.Engine engine = new com.badlogic.ashley.core.Engine();

  AshleySparks() {
    ComponentMapper<Age> ages = ComponentMapper.getFor(Age.class);
    engine.addSystem(
        new IteratingSystem(Family.all(Age.class).get()) {
          @Override
          protected void processEntity(Entity spark, float deltaTime) {
            if (burn(++ages.get(spark).frames)) {
              engine.removeEntity(spark);
            }
          }
        });
  }

  @Override
  public void frame() {
    for (int i = 0; i < BORN_EACH_FRAME; i++) {
      engine.addEntity(new Entity().add(new Age()));
    }
    engine.update(Loops.FRAME_SECONDS);
  }
}
