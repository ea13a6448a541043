package io.gameloop.examples.balls;

import static io.gameloop.GameLoopChannels.GAMEPLAY;

import io.gameloop.GameState;
import io.gameloop.IGameLoop;
import io.gameloop.PauseReason;
import jakarta.inject.Inject;

/**
 * What a player can do, from the keyboard or the demo's script. It knows only the loop, so input
 * reaches the simulation as commands and in no other way.
 */
public final class Controls {
  private final IGameLoop loop;
  private int direction;

  @Inject
  public Controls(IGameLoop loop) {
    this.loop = loop;
  }

  /** Moves the paddle left for -1 and right for 1, until it is given 0. Only changes are sent. */
  public void steer(int direction) {
    if (direction != this.direction && loop.send(new Steer(direction))) {
      this.direction = direction;
    }
  }

  /** Notes where a restored paddle is heading, so that {@link #steer} sends keys that differ. */
  void assumeDirection(int direction) {
    this.direction = direction;
  }

  public void dropBall() {
    loop.send(new DropBall());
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
