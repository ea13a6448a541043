package io.gameloop.reliability.races;

import io.gameloop.IGameDestroyListener;
import io.gameloop.IGameInitListener;
import io.gameloop.IGameRegistry;
import io.gameloop.IGameStartedListener;
import io.gameloop.IGameStoppedListener;
import io.gameloop.IGameTickable;
import io.gameloop.Transition;

/** Notes what its listeners hear in a plain field, which only the loop's own ordering guards. */
final class Diary
    implements IGameInitListener,
        IGameStartedListener,
        IGameTickable,
        IGameStoppedListener,
        IGameDestroyListener {
  private String text = "";

  static Diary in(IGameRegistry registry) {
    Diary diary = new Diary();
    registry.add(diary);
    return diary;
  }

  void note(String word) {
    text = text.isEmpty() ? word : text + " " + word;
  }

  @Override
  public void onInit(Transition transition) {
    note("init");
  }

  @Override
  public void onStartGame(Transition transition) {
    note("start");
  }

  @Override
  public void tick(float deltaTime) {
    note("tick");
  }

  @Override
  public void onStopGame(Transition transition) {
    note("stop");
  }

  @Override
  public void onDestroy() {
    note("destroy");
  }

  String text() {
    return text;
  }
}
