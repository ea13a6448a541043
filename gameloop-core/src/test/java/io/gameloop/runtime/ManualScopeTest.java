package io.gameloop.runtime;

import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static io.gameloop.GameLoopChannels.UI;
import static io.gameloop.coroutine.Routine.action;
import static io.gameloop.coroutine.Routine.delay;
import static io.gameloop.coroutine.Routine.fixedSteps;
import static io.gameloop.coroutine.Routine.frames;
import static io.gameloop.coroutine.Routine.sequence;
import static io.gameloop.coroutine.Routine.until;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.tuple;

import io.gameloop.GamePhase;
import io.gameloop.GameScope;
import io.gameloop.IGameFixedTickable;
import io.gameloop.IGameTickable;
import io.gameloop.ManualScope;
import io.gameloop.Subscription;
import io.gameloop.coroutine.Routine;
import io.gameloop.diagnostics.CoroutineSnapshot;
import io.gameloop.diagnostics.TimerSnapshot;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

final class ManualScopeTest extends CoroutineFixture {
  private ManualScope player;

  @BeforeEach
  void openScope() {
    player = loop.openManualScope("player");
  }

  @Test
  void timersAndCoroutinesCountAsEverButRunOnlyInRunDueInTheUsualOrder() {
    player.once(ofMillis(5), () -> stamp("ui"), UI);
    player.openScope("child").once(ofMillis(20), () -> stamp("child"));
    player.startCoroutine(sequence(mark("start"), after(10, "delay"), frames(1), mark("next")));
    player.startCoroutine(sequence(fixedSteps(2), mark("steps")), GAMEPLAY);
    player.once(ofMillis(100), () -> stamp("later"));
    heard("start@0");

    advance(3);
    heardNothing();
    assertThat(loop.snapshot().timers()).allMatch(TimerSnapshot::manual).hasSize(3);
    assertThat(loop.snapshot().coroutines()).allMatch(CoroutineSnapshot::manual).hasSize(2);
    player.runDue();
    heard("delay@3 child@3 steps@3 ui@3");
    player.runDue();
    heardNothing();
    frame();
    player.runDue();
    heard("next@4");
  }

  @Test
  void runDueIsPartOfItsCallersPass() {
    player.once(Duration.ZERO, loop::pauseAsync);
    player.once(Duration.ZERO, note("second"));
    loop.add((IGameTickable) delta -> player.runDue());
    loop.add(actor("A"));
    loop.drain();
    forget();

    frame();

    heard("second A.tick A.pause");
  }

  @Test
  void untilIsTestedAndAChainOfTimersFiresOnceAFrameHoweverOftenRunDueIsCalled() {
    int[] tests = {0};
    player.startCoroutine(until(() -> ++tests[0] < 0));
    player.once(Duration.ZERO, () -> player.once(Duration.ZERO, () -> stamp("chained")));

    for (int i = 0; i < 2; i++) {
      frame();
      player.runDue();
      player.runDue();
    }

    assertThat(tests[0]).isEqualTo(3);
    heard("chained@2");
  }

  @Test
  void nothingRunsOfADisabledScopeAHaltedChannelOrANestedManualScope() {
    ManualScope nested = player.openManualScope("nested");
    GameScope disabled = player.openScope("disabled");
    nested.once(ofMillis(10), note("nested"));
    disabled.once(ofMillis(10), note("disabled"));
    player.once(ofMillis(10), note("halted"), GAMEPLAY);
    frame();
    disabled.setEnabled(false);
    loop.pauseChannelAsync(GAMEPLAY);

    player.runDue();
    heardNothing();
    disabled.setEnabled(true);
    loop.resumeChannelAsync(GAMEPLAY);
    player.runDue();
    heard("disabled halted");
    nested.runDue();
    heard("nested");
  }

  @Test
  void inAFixedChannelItCountsStepsAndStillWaitsForRunDue() {
    loop.setChannelFixed(GAMEPLAY, true);
    player.every(ofMillis(20), () -> journal.add("at" + loop.getFixedStepIndex()), GAMEPLAY);
    frame(20);
    heardNothing();
    loop.add((IGameFixedTickable) delta -> player.runDue(), GAMEPLAY);

    frame(45);

    heard("at3 at4 at6");
  }

  @Test
  void runDueIsRefusedInsideItselfAndOffTheLoopThread() {
    player.once(Duration.ZERO, player::runDue);
    player.once(Duration.ZERO, note("goes on"));
    frame();

    player.runDue();

    heard("goes on");
    assertThat(takeOnlyError().cause()).hasMessageContaining("inside runDue()");
    other.run(
        () ->
            assertThatIllegalStateException()
                .isThrownBy(player::runDue)
                .withMessageContaining("loop thread"));
  }

  @Test
  void closingItEndsWhatIsDue() {
    player.startCoroutine(forever().andFinally(note("finally")));
    player.once(Duration.ZERO, player::close);
    player.once(Duration.ZERO, note("never"));

    player.runDue();
    player.runDue();

    heard("finally");
  }

  @Test
  void eachKindOfWaitComesDueOnTimeWhenItIsTheOnlyOne() {
    advance(3);
    for (Routine wait : List.of(delay(ofMillis(30)), frames(3), fixedSteps(3))) {
      ManualScope alone = loop.openManualScope("alone");
      alone.startCoroutine(sequence(wait, action(note("due"))));
      Subscription turn = loop.hook(GamePhase.LATE, "turn", alone::runDue);
      advance(2);
      heardNothing();
      frame();
      heard("due");
      turn.close();
    }
  }

  @Test
  void waitsOfALaterChannelRunThoughTheFirstHasNothingDue() {
    ManualScope both = loop.openManualScope("both");
    both.every(ofMillis(100), note("first"), "A");
    both.every(ofMillis(10), note("second"), "B");
    loop.hook(GamePhase.LATE, "turn", both::runDue);
    advance(3);
    heard("second second second");
  }

  @Test
  void snapshotSaysWhichTimersAreManual() {
    loop.once(ofMillis(10), note("usual"));
    loop.openManualScope("by hand").once(Duration.ZERO, note("manual"));
    assertThat(loop.snapshot().timers())
        .extracting(TimerSnapshot::manual, TimerSnapshot::remaining)
        .containsExactly(
            tuple(false, Optional.of(ofMillis(10))), tuple(true, Optional.of(Duration.ZERO)));
  }
}
