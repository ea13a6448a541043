package io.gameloop.examples.balls;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.gameloop.GameState;
import io.gameloop.examples.balls.wiring.Settings;
import io.gameloop.examples.balls.wiring.WiredGame;
import io.gameloop.examples.balls.wiring.Wiring;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import io.gameloop.save.GameSave;
import io.gameloop.save.GameSaves;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FallingBallsTest {
  private final WiredGame wired = open();
  private final GameLoop loop = wired.loop();
  private final FallingBalls game = wired.game();

  @AfterEach
  void close() {
    wired.close();
  }

  @Test
  void ballDropsEvery72Steps() {
    loop.step(71);
    assertThat(game.arena().balls()).isEmpty();

    loop.step(1 + 72);

    assertThat(game.arena().balls()).hasSize(2);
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
  void missedBallLeavesTheArena() {
    ballAt(30, Paddle.Y);

    loop.step(60);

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
    assertThat(loop.getScheduledCount()).isEqualTo(2);
  }

  @Test
  void hitCountsOnceAfterARestart() {
    game.controls().restart();
    ballAt(Arena.WIDTH / 2f, Paddle.Y - 40);

    loop.step(30);

    assertThat(status().score()).isEqualTo(10);
  }

  @ParameterizedTest
  @ValueSource(ints = {24, 30, 144, 1000})
  void roundGoesTheSameWayAtAnyFrameRate(int framesPerSecond) {
    assertThat(wholeRoundAt(framesPerSecond)).isEqualTo(wholeRoundAt(60));
  }

  @ParameterizedTest
  @ValueSource(ints = {20, 60, 1000})
  void eachPressCountsOnceAtAnyFrameRate(int framesPerSecond) {
    game.controls().dropBall();
    game.controls().dropBall();
    game.controls().steer(1);
    game.controls().steer(0);

    for (int frame = 0; frame < framesPerSecond / 2; frame++) {
      loop.frame(1_000_000_000L / framesPerSecond);
    }

    assertThat(game.spawner().spawned()).isEqualTo(2);
    assertThat(game.paddle().x(1)).isCloseTo(Arena.WIDTH / 2f + 12, within(0.01f));
  }

  @Test
  void pressesDuringAPauseDoNotCount() {
    game.controls().toggleMenu();
    game.controls().dropBall();
    game.controls().steer(1);
    game.controls().steer(0);
    loop.step(1);

    game.controls().toggleMenu();
    loop.step(5);

    assertThat(game.spawner().spawned()).isZero();
    assertThat(game.paddle().x(1)).isEqualTo(Arena.WIDTH / 2f);
  }

  @Test
  void steeringFasterThanTheKeysAllowIsRefused() {
    assertThatThrownBy(() -> new Steer(2)).hasMessageContaining("-1, 0 or 1, but was 2");
  }

  @ParameterizedTest
  @CsvSource({"radius, 0, A radius is from 1 to 100", "glows, '[2]', glows must be 14 numbers"})
  void editedSaveThatCannotBeDrawnIsRefusedAndChangesNothing(
      String field, String value, String why) {
    GameSaves saves = GameSaves.of(loop);
    loop.step(100);
    String edited =
        new String(saves.save().join().toBytes(), UTF_8)
            .replaceFirst("(\"" + field + "\"\\s*:)\\s*(\\[[^]]*]|[\\d.]+)", "$1" + value);
    loop.step(100);
    byte[] before = saves.save().join().toBytes();

    assertThatThrownBy(() -> saves.restore(GameSave.fromBytes(edited.getBytes(UTF_8))).join())
        .hasMessageContaining(why);

    assertThat(saves.save().join().toBytes()).isEqualTo(before);
  }

  /** Returns the number of balls dropped, the score and the hash of every callback. */
  private static List<Number> wholeRoundAt(int framesPerSecond) {
    try (WiredGame round = open()) {
      for (int frame = 0; frame < 31 * framesPerSecond; frame++) {
        round.loop().frame(1_000_000_000L / framesPerSecond);
      }
      FallingBalls played = round.game();
      assertThat(round.loop().getState()).isEqualTo(GameState.STOP);
      return List.of(
          played.spawner().spawned(), played.hud().status().score(), played.trace().hash());
    }
  }

  private static WiredGame open() {
    return Wiring.MANUAL.open(
        new Settings(GameLoopConfig.defaults().withThrowOnErrors(true), IUpdateAdapter.MANUAL, 1));
  }

  private Status status() {
    return game.hud().status();
  }

  private Ball ballAt(float x, float y) {
    Ball ball = new Ball(new SeededRandom(1));
    game.arena().balls().add(ball);
    ball.x = x;
    ball.y = y;
    ball.speedX = 0;
    return ball;
  }
}
