package io.gameloop.internal.tick;

import io.gameloop.IGameTickable;
import io.gameloop.IUpdateable;

/** Lets an {@code onUpdate} stand in the list of ticks. */
final class UpdateTick implements IGameTickable {
  private final IUpdateable element;
  private final int site;

  UpdateTick(IUpdateable element) {
    this.element = element;
    this.site = UpdateSites.NUMBERS.get(element.getClass());
  }

  @Override
  public void tick(float deltaTime) {
    UpdateSites.call(element, site);
  }
}
