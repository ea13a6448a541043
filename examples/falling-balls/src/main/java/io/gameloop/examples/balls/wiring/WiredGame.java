package io.gameloop.examples.balls.wiring;

import io.gameloop.examples.balls.FallingBalls;
import io.gameloop.runtime.GameLoop;

/** A game that has been assembled and started, or only initialized if its settings say so. */
public record WiredGame(GameLoop loop, FallingBalls game, Runnable closer)
    implements AutoCloseable {
  @Override
  public void close() {
    closer.run();
  }
}
