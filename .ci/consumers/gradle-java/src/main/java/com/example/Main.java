package com.example;

import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.GameLoopStarter;

/** Plays one frame, in which each system prints its name. */
public final class Main {
  public static void main(String[] args) {
    Game game = DaggerGame.factory().create(IUpdateAdapter.MANUAL);
    try (GameLoopStarter starter = game.starter().start()) {
      starter.loop().step(1);
    }
  }
}
