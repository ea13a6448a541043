package sample;

import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.GameLoopStarter;
import java.util.List;
import java.util.concurrent.Callable;

/** Returns what ticks in the game, in the game with its cave, and in a room. */
public final class Main implements Callable<List<String>> {
  @Override
  public List<String> call() {
    Game game = DaggerGame.factory().create(IUpdateAdapter.MANUAL);
    Arena arena = DaggerArena.factory().create(IUpdateAdapter.MANUAL);
    try (GameLoopStarter root = game.starter().start();
        GameLoopStarter room = arena.starter().start()) {
      String alone = frame(root);
      game.cave().starter().start();
      return List.of(alone, frame(root), frame(room));
    }
  }

  private static String frame(GameLoopStarter starter) {
    Ticker.TICKS.clear();
    starter.loop().step(1);
    return Ticker.TICKS.toString();
  }
}
