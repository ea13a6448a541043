package io.gameloop.runtime;

import io.gameloop.IGameTickable;

/** A listener that also ticks. */
class Actor extends Listener implements IGameTickable {
  Actor(String name, Journal journal) {
    super(name, journal);
  }

  @Override
  public void tick(float deltaTime) {
    hear("tick", null);
  }
}
