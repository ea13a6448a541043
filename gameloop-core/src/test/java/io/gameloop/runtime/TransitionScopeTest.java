package io.gameloop.runtime;

import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static io.gameloop.GameLoopChannels.UI;
import static io.gameloop.coroutine.Routine.action;
import static io.gameloop.coroutine.Routine.delay;
import static io.gameloop.coroutine.Routine.sequence;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.ElementHandle;
import io.gameloop.GameScope;
import io.gameloop.IGameStartedListener;
import io.gameloop.IUpdateable;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class TransitionScopeTest extends LoopFixture {
  private Listener owning(String event) {
    return listener("A").onFirst(event, t -> t.scope().own((AutoCloseable) note("closed")::run));
  }

  @Test
  void initScopeOutlastsAStopAndClosesBeforeTheNextInit() {
    loop.add(owning("init"));
    play();
    loop.stopAsync();
    loop.startAsync();
    heard("A.stop A.start");
    loop.restartAsync();
    heard("A.stop closed A.init A.start");
  }

  @ParameterizedTest
  @ValueSource(strings = {"start", "pause", "resume", "stop"})
  void otherListenersScopeClosesAfterTheElementsStop(String event) {
    loop.add(owning(event));
    play();
    loop.pauseAsync();
    loop.resumeAsync();
    loop.stopAsync();
    heard("A.pause A.resume A.stop closed");
  }

  @Test
  void scopeStaysOpenUntilTheStopWorkIsDone() {
    CompletableFuture<Void> save = work();
    loop.add(owning("start").slow("stop", save));
    play();
    loop.stopAsync();
    frame();
    heard("A.stop");
    finish(save);
    heard("closed");
  }

  @ParameterizedTest
  @ValueSource(strings = {"init", "start"})
  void bothScopesCloseWhenTheElementLeaves(String event) {
    ElementHandle a = loop.add(owning(event));
    play();
    loop.remove(a);
    loop.drain();
    assertThat(journal.take()).startsWith("A.stop").contains("closed", "A.destroy");
  }

  @Test
  void elementWithNoStopListenerLosesItsScopeAtStopToo() {
    IGameStartedListener spawner = t -> t.scope().every(ofMillis(10), note("spawn"));
    loop.add(spawner);
    play();
    loop.restartAsync();
    loop.restartAsync();
    frame();
    heard("spawn");
    loop.stopAsync();
    assertThat(loop.getScheduledCount()).isZero();
  }

  @Test
  void elementsAddedToAStartScopeLeaveAtStop() {
    Actor ball = actor("ball");
    loop.add((IGameStartedListener) t -> t.scope().add(ball));
    loop.startAsync();
    frame();
    loop.stopAsync();
    frame();
    heard("ball.init ball.start ball.tick ball.stop ball.destroy");
  }

  @Test
  void scopeDefaultsToTheElementsChannel() {
    IGameStartedListener spawner =
        t -> {
          t.scope().add((IUpdateable) note("element")::run);
          t.scope().once(ofMillis(10), note("timer"));
          t.scope().startCoroutine(sequence(delay(ofMillis(10)), action(note("coroutine"))));
          t.scope().once(ofMillis(10), note("elsewhere"), UI);
        };
    loop.add(spawner, GAMEPLAY);
    play();
    loop.pauseChannelAsync(GAMEPLAY);
    frame();
    heard("elsewhere");
    loop.resumeChannelAsync(GAMEPLAY);
    frame();
    heard("element timer coroutine");
  }

  @Test
  void scopeIsFrozenWithTheScopeThatHoldsItsElement() {
    GameScope level = loop.openScope("level");
    level.add((IGameStartedListener) t -> t.scope().every(ofMillis(10), note("spawn")));
    play();
    level.setEnabled(false);
    frame();
    heardNothing();
    assertThat(level.getScheduledCount()).isOne();
  }
}
