package io.gameloop.spring;

import io.gameloop.IGameDestroyListener;
import io.gameloop.IGameStartedListener;
import io.gameloop.IGameStoppedListener;
import io.gameloop.Transition;
import jakarta.inject.Inject;
import org.springframework.beans.factory.DisposableBean;

/** Writes in the journal what the loop and Spring tell it of its life. */
class Witness
    implements IGameStartedListener, IGameStoppedListener, IGameDestroyListener, DisposableBean {
  @Inject Journal journal;

  @Override
  public void onStartGame(Transition transition) {
    note("start");
  }

  @Override
  public void onStopGame(Transition transition) {
    note("stop");
  }

  @Override
  public void onDestroy() {
    note("destroy");
  }

  @Override
  public void destroy() {
    note("disposed");
  }

  void note(String event) {
    journal.add(getClass().getSimpleName() + " " + event);
  }
}
