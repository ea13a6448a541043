package io.gameloop.examples.balls.demo;

import static io.gameloop.GameLoopChannels.GAMEPLAY;

import io.gameloop.GameState;
import io.gameloop.examples.balls.Controls;
import io.gameloop.examples.balls.FallingBalls;
import io.gameloop.examples.balls.RoundTimer;
import io.gameloop.examples.balls.Status;
import io.gameloop.examples.balls.wiring.Settings;
import io.gameloop.examples.balls.wiring.WiredGame;
import io.gameloop.examples.balls.wiring.Wiring;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Plays a fixed script as fast as frames can be run. */
final class ScriptedRound {
  private static final int FRAME_RATE = 60;
  private static final int LAST_SECOND = 120;
  private static final String LINE = "%6s  %-24s %-6s %-14s %-9s %7s %6s %6s";

  private final GameLoop loop;
  private final FallingBalls game;
  private final List<String> timeline = new ArrayList<>();

  ScriptedRound(WiredGame wired) {
    loop = wired.loop();
    game = wired.game();
  }

  /** Returns a started game whose frames are driven by hand. */
  static WiredGame open(Wiring wiring, long seed) {
    GameLoopConfig config =
        GameLoopConfig.defaults().withFixedRate(FRAME_RATE).withThrowOnErrors(true);
    return wiring.open(new Settings(config, IUpdateAdapter.MANUAL, seed));
  }

  static Outcome play(Wiring wiring, long seed) {
    ScriptedRound round;
    try (WiredGame wired = open(wiring, seed)) {
      round = new ScriptedRound(wired);
      round.playToHalfway();
      round.playToEnd();
    }
    return round.outcome();
  }

  /** Tries each control, restarts, and plays half of the round that follows. */
  void playToHalfway() {
    Controls player = game.controls();
    timeline.add(
        LINE.formatted(
            "HUD", "event", "state", "pause reasons", "Gameplay", "left", "in air", "score"));
    note("the game starts");
    at(3, "drop an extra ball", player::dropBall);
    at(6, "open the menu", player::toggleMenu);
    at(7, "stack a dialog on it", player::toggleDialog);
    at(8, "close the dialog", player::toggleDialog);
    at(9, "close the menu", player::toggleMenu);
    at(12, "pause Gameplay alone", player::toggleGameplay);
    at(14, "resume Gameplay", player::toggleGameplay);
    at(16, "slow time to a quarter", player::toggleSlowMotion);
    at(20, "back to full speed", player::toggleSlowMotion);
    at(22, "restart", player::restart);
    playUntil(22 + RoundTimer.ROUND_SECONDS / 2);
  }

  void playToEnd() {
    playUntil(LAST_SECOND);
    note(loop.getState() == GameState.STOP ? "the round timer ends it" : "the round never ended");
  }

  private void at(int second, String event, Runnable action) {
    playUntil(second);
    action.run();
    note(event);
  }

  private void playUntil(int second) {
    while (loop.getFrameIndex() < (long) second * FRAME_RATE && loop.getState() != GameState.STOP) {
      Autopilot.steer(game);
      loop.step(1);
    }
  }

  private void note(String event) {
    Status status = game.hud().status();
    boolean running = loop.getChannelState(GAMEPLAY) == GameState.PLAY;
    timeline.add(
        LINE.formatted(
            seconds(status.hudSeconds()),
            event,
            status.state(),
            status.reasonsText(),
            running ? "x" + status.timeScale() : "halted",
            seconds(status.secondsLeft()),
            game.arena().balls().size(),
            status.score()));
  }

  Outcome outcome() {
    return new Outcome(
        timeline,
        loop.getFrameIndex(),
        game.spawner().spawned(),
        game.hud().status().score(),
        game.trace().callbacks(),
        game.trace().hash());
  }

  static String seconds(double seconds) {
    return String.format(Locale.ROOT, "%.1f s", seconds);
  }
}
