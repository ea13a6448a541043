package io.gameloop.runtime;

import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static io.gameloop.coroutine.Routine.action;
import static io.gameloop.coroutine.Routine.delay;
import static io.gameloop.coroutine.Routine.script;
import static io.gameloop.coroutine.Routine.sequence;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GameScope;
import io.gameloop.IGameScheduler;
import io.gameloop.coroutine.Routine;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Timers and coroutine delays obey pauses, scales and scopes alike. */
final class WaitingTest extends LoopFixture {
  enum Kind {
    TIMER,
    COROUTINE,
    SCRIPT
  }

  private void after(Kind kind, IGameScheduler scheduler, long millis) {
    Routine wait = delay(ofMillis(millis));
    Runnable fire = note("fired");
    switch (kind) {
      case TIMER -> scheduler.once(ofMillis(millis), fire, GAMEPLAY);
      case COROUTINE -> scheduler.startCoroutine(sequence(wait, action(fire)), GAMEPLAY);
      case SCRIPT ->
          scheduler.startCoroutine(
              script(
                  co -> {
                    co.await(wait);
                    fire.run();
                  }),
              GAMEPLAY);
    }
  }

  private void firesAfterExactly(long millis) {
    frame(millis - 1);
    heardNothing();
    frame(1);
    heard("fired");
    assertThat(loop.getScheduledCount()).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void pausedTimeIsNotCounted(Kind kind) {
    after(kind, loop, 10_000);
    play();
    frame(2_000);
    loop.pauseAsync();
    frame(5_000);
    loop.resumeAsync();
    firesAfterExactly(8_000);
  }

  @ParameterizedTest
  @EnumSource
  void waitMadeDuringAChannelPauseCountsFromResume(Kind kind) {
    play();
    loop.pauseChannelAsync(GAMEPLAY);
    frame(500);
    after(kind, loop, 100);
    frame(500);
    loop.resumeChannelAsync(GAMEPLAY);
    firesAfterExactly(100);
  }

  @ParameterizedTest
  @EnumSource
  void timeLeftOutlastsAStop(Kind kind) {
    after(kind, loop, 100);
    play();
    frame(30);
    loop.stopAsync();
    frame(500);
    loop.restartAsync();
    firesAfterExactly(70);
  }

  @ParameterizedTest
  @EnumSource
  void bothScalesApplyToTheTimeLeft(Kind kind) {
    after(kind, loop, 100);
    play();
    frame(20);
    loop.setTimeScale(0.5f);
    loop.setChannelTimeScale(GAMEPLAY, 0.25f);
    firesAfterExactly(640);
  }

  @ParameterizedTest
  @EnumSource
  void disabledScopeFreezesTheTimeLeft(Kind kind) {
    GameScope level = loop.openScope("level");
    after(kind, level.openScope("room"), 100);
    play();
    frame(30);
    level.setEnabled(false);
    frame(500);
    assertThat(level.getScheduledCount()).isOne();
    level.setEnabled(true);
    firesAfterExactly(70);
  }

  @ParameterizedTest
  @EnumSource
  void cancelAllEndsAFrozenWaitToo(Kind kind) {
    GameScope level = loop.openScope("level");
    after(kind, level, 10);
    play();
    level.setEnabled(false);
    loop.cancelAll();
    level.setEnabled(true);
    frame();
    heardNothing();
  }

  @ParameterizedTest
  @EnumSource
  void firesAmongTimersByDeadline(Kind kind) {
    loop.once(ofMillis(3), note("later"), GAMEPLAY);
    after(kind, loop, 2);
    loop.once(ofMillis(1), note("earlier"), GAMEPLAY);
    loop.once(ofMillis(2), note("younger"), GAMEPLAY);
    play();
    frame();
    heard("earlier fired younger later");
  }
}
