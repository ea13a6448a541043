package io.gameloop.examples.balls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.gameloop.GameState;
import io.gameloop.examples.balls.wiring.Settings;
import io.gameloop.examples.balls.wiring.WiredGame;
import io.gameloop.examples.balls.wiring.Wiring;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class FallingBallsTest {
  private final WiredGame wired =
      Wiring.MANUAL.open(
          new Settings(
              GameLoopConfig.defaults().withThrowOnErrors(true), IUpdateAdapter.MANUAL, 1));
  private final GameLoop loop = wired.loop();
  private final FallingBalls game = wired.game();

  @AfterEach
  void close() {
    wired.close();
  }

  @Test
  void ballDropsEvery72FramesAndRegistersItself() {
    loop.step(71);
    assertThat(game.arena().balls()).isEmpty();

    loop.step(1 + 72);

    assertThat(game.arena().balls()).hasSize(2).allMatch(loop::contains);
  }

  @Test
  void paddleSendsABallBackUpForTenPoints() {
    Ball ball = ballAt(Arena.WIDTH / 2f, Paddle.Y - 40);

    loop.step(30);

    assertThat(ball.speedY).isNegative();
    assertThat(status().score()).isEqualTo(10);
  }

  @Test
  void pegLightsUpForOnePoint() {
    Peg peg = game.arena().pegs().get(0);
    ballAt(peg.x + 5, peg.y - 40);

    loop.step(30);

    assertThat(peg.glow()).isPositive();
    assertThat(status().score()).isEqualTo(1);
  }

  @Test
  void ballPassesMostOfItsSpeedToOneThatItHits() {
    Ball left = ballAt(300, 400);
    Ball right = ballAt(350, 400);
    right.speedX = -300;

    loop.step(10);

    assertThat(left.speedX).isCloseTo(-270, within(0.1f));
    assertThat(right.speedX).isCloseTo(-30, within(0.1f));
  }

  @Test
  void ballBouncesOffAWall() {
    Ball ball = ballAt(40, 400);
    ball.speedX = -300;

    loop.step(10);

    assertThat(ball.speedX).isCloseTo(240, within(0.1f));
  }

  @Test
  void missedBallLeavesTheLoop() {
    Ball ball = ballAt(30, Paddle.Y);

    loop.step(60);

    assertThat(loop.contains(ball)).isFalse();
    assertThat(game.arena().balls()).isEmpty();
  }

  @Test
  void hudTicksWhileTheRoundIsPaused() {
    game.controls().toggleMenu();

    loop.step(120);

    assertThat(status().hudSeconds()).isCloseTo(2, within(0.001f));
    assertThat(status().secondsLeft()).isEqualTo(30);
    assertThat(game.arena().balls()).isEmpty();
  }

  @Test
  void roundStopsAfterThirtySecondsAndStartsAfresh() {
    loop.step(30 * 60 - 1);
    assertThat(loop.getState()).isEqualTo(GameState.PLAY);
    loop.step(1);
    assertThat(loop.getState()).isEqualTo(GameState.STOP);
    assertThat(status().score()).isPositive();

    game.controls().start();

    assertThat(loop.getState()).isEqualTo(GameState.PLAY);
    assertThat(status().score()).isZero();
    assertThat(status().secondsLeft()).isEqualTo(30);
    assertThat(game.arena().balls()).isEmpty();
    assertThat(loop.getScheduledCount()).isEqualTo(1);
  }

  private Status status() {
    return game.hud().status();
  }

  private Ball ballAt(float x, float y) {
    Ball ball = new Ball(loop, game.arena(), new Random(1), game.trace());
    ball.x = x;
    ball.y = y;
    ball.speedX = 0;
    return ball;
  }
}
