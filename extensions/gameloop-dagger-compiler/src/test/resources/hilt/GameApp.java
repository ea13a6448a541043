package app;

import android.app.Application;
import dagger.hilt.android.HiltAndroidApp;
import io.gameloop.inject.GameLoopStarter;
import javax.inject.Inject;

@HiltAndroidApp(Application.class)
public final class GameApp extends Hilt_GameApp {
  @Inject GameLoopStarter game;
  @Inject Cave.Factory caves;

  @Override
  public void onCreate() {
    super.onCreate();
    game.start();
  }
}
