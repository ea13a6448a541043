package io.gameloop.debugger;

import static io.gameloop.debugger.Games.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.IGameStartedListener;
import io.gameloop.runtime.GameLoop;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ActionsTest {
  @AutoClose private final GameLoop loop = Games.live();
  @AutoClose private final GameDebugger debugger = GameDebugger.open(loop);
  private final Client client = new Client(debugger);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          do=explode | There is no action "explode"
          scale=1 | do must be given
          do=scale&scale=NaN | scale must be a number from 0 to 100, but is "NaN"
          do=scale&scale=-1 | scale must be a number from 0 to 100, but is "-1"
          do=scale&scale=1e99 | scale must be a number from 0 to 100, but is "1e99"
          do=step&frames=1001 | frames must be a whole number from 1 to 1000, but is "1001"
          do=step&frames=99999999999999999999 | frames must be a whole number
          do=pauseChannel&channel=+ | channel must be given
          do=resumeFor&reason=MENU&kind=odd | kind must be one of [MANUAL, SYSTEM]
          do=timing&on=yes | on must be true or false
          do=%zz | is not URL-encoded
          """)
  void aBadFieldIsNamed(String form, String reason) {
    Client.Answer answer = client.post(form);
    assertThat(answer.status()).isEqualTo(400);
    assertThat(answer.body()).contains(reason);
  }

  @Test
  void aFailedTransitionGivesItsCause() {
    loop.add(
        (IGameStartedListener)
            transition -> {
              throw new IllegalStateException("no map");
            });
    eventually(
        () ->
            assertThat(client.post("do=start").body())
                .isEqualTo("start failed: java.lang.IllegalStateException: no map"));
  }

  @Test
  void onlyAPausedGameSteps() {
    loop.startAsync().join();
    eventually(
        () ->
            assertThat(client.post("do=step").body())
                .contains("Only a paused game steps, and this one is in PLAY"));
  }

  @Test
  void aClosedLoopRefuses() {
    loop.close();
    Client.Answer answer = client.post("do=start");
    assertThat(answer.status()).isEqualTo(409);
    assertThat(answer.body()).contains("closed");
    assertThat(client.view("", "state")).isEqualTo("DESTROYED");
  }

  @Test
  void listenersRunOnTheGamesThreadEvenBeforeItsFirstFrame() {
    List<Thread> heardOn = new ArrayList<>();
    try (GameLoop byHand = new GameLoop(Games.QUIET);
        GameDebugger other = GameDebugger.open(byHand)) {
      byHand.add((IGameStartedListener) transition -> heardOn.add(Thread.currentThread()));
      assertThat(new Client(other).post("do=start").status()).isEqualTo(202);
      byHand.step(1);
      assertThat(heardOn).containsExactly(Thread.currentThread());
    }
  }
}
