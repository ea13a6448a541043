package app;

import io.gameloop.inject.GameLoopStarter;
import java.util.List;
import java.util.concurrent.Callable;

/** Returns what ticks in the application, and then with its cave. */
public final class Main implements Callable<List<String>> {
  @Override
  public List<String> call() {
    GameApp app = new GameApp();
    app.onCreate();
    try (GameLoopStarter game = app.game) {
      String alone = frame(game);
      app.caves.create().starter().start();
      return List.of(alone, frame(game));
    }
  }

  private static String frame(GameLoopStarter starter) {
    Ticker.TICKS.clear();
    starter.loop().step(1);
    return Ticker.TICKS.toString();
  }
}
