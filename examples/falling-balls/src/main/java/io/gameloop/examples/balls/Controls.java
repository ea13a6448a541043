package io.gameloop.examples.balls;

import static io.gameloop.GameLoopChannels.GAMEPLAY;

import io.gameloop.GameState;
import io.gameloop.IGameLoop;
import io.gameloop.PauseReason;
import jakarta.inject.Inject;

/** What a player can ask of the loop, from the keyboard or from the demo's script. */
public final class Controls {
  private final IGameLoop loop;

  @Inject
  public Controls(IGameLoop loop) {
    this.loop = loop;
  }

  /** Begins a round, unless one is under way. */
  public void start() {
    if (loop.getState() == GameState.STOP) {
      restart();
    } else {
      loop.startAsync();
    }
  }

  public void restart() {
    loop.setTimeScale(1);
    loop.restartAsync();
  }

  public void toggleMenu() {
    toggle(PauseReason.MENU);
  }

  public void toggleDialog() {
    toggle(PauseReason.DIALOG);
  }

  /** Pauses or resumes Gameplay alone. Only a playing game shows the difference. */
  public void toggleGameplay() {
    if (loop.getState() != GameState.PLAY) {
      return;
    }
    if (loop.getChannelState(GAMEPLAY) == GameState.PAUSE) {
      loop.resumeChannelAsync(GAMEPLAY);
    } else {
      loop.pauseChannelAsync(GAMEPLAY);
    }
  }

  public void toggleSlowMotion() {
    loop.setTimeScale(loop.getTimeScale() < 1 ? 1 : 0.25f);
  }

  private void toggle(PauseReason reason) {
    if (loop.getPauseReasons().contains(reason)) {
      loop.resumeFor(reason);
    } else {
      loop.pauseFor(reason);
    }
  }
}
