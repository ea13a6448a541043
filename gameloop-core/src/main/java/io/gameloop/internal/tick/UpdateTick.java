package io.gameloop.internal.tick;

import io.gameloop.IGameTickable;
import io.gameloop.IUpdateable;

/** Lets an {@code onUpdate} stand in the list of ticks. */
final class UpdateTick implements IGameTickable {
  private final IUpdateable instance;
  private final int site;

  UpdateTick(IUpdateable instance) {
    this.instance = instance;
    this.site = UpdateSites.NUMBERS.get(instance.getClass());
  }

  @Override
  public void tick(float deltaTime) {
    UpdateSites.call(instance, site);
  }
}
