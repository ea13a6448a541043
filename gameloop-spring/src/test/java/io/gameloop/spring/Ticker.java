package io.gameloop.spring;

import io.gameloop.IGameTickable;
import org.springframework.beans.factory.annotation.Autowired;

/** Writes its class's name in the journal each time it ticks. */
class Ticker implements IGameTickable {
  @Autowired Journal journal;

  static Ticker writingTo(Journal journal) {
    Ticker ticker = new Ticker();
    ticker.journal = journal;
    return ticker;
  }

  @Override
  public void tick(float deltaTime) {
    journal.add(getClass().getSimpleName());
  }
}
