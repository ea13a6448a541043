package io.gameloop.examples.balls;

import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static io.gameloop.GameLoopChannels.UI;
import static java.util.Comparator.comparing;

import io.gameloop.GameState;
import io.gameloop.GameSystem;
import io.gameloop.IGameInitListener;
import io.gameloop.IGameLoop;
import io.gameloop.PauseReason;
import io.gameloop.Transition;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;

/** Lives in the UI channel, whose clock it sets to run at full speed whatever the game is doing. */
@Singleton
@GameSystem(channel = UI)
public final class Hud implements IGameInitListener {
  private final IGameLoop loop;
  private final Score score;
  private final RoundTimer timer;
  private final Trace trace;

  @Inject
  public Hud(IGameLoop loop, Score score, RoundTimer timer, Trace trace) {
    this.loop = loop;
    this.score = score;
    this.timer = timer;
    this.trace = trace;
  }

  @Override
  public void onInit(Transition transition) {
    trace.add("Hud.onInit");
    loop.setChannelTickWhenPaused(UI, true);
    loop.setChannelUnscaled(UI, true);
  }

  public Status status() {
    return new Status(
        loop.getState(),
        loop.getPauseReasons().stream().sorted(comparing(PauseReason::name)).toList(),
        loop.getState() == GameState.PLAY && loop.getChannelState(GAMEPLAY) == GameState.PAUSE,
        loop.getTimeScale(),
        score.points(),
        timer.remainingSeconds(),
        loop.getChannelTimeNanos(UI) / 1e9f);
  }
}
