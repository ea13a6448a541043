package io.gameloop.runtime;

import static java.time.Duration.ofDays;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.gameloop.GameScope;
import io.gameloop.TimerHandle;
import java.time.Duration;
import org.junit.jupiter.api.Test;

final class TimerHandleTest extends CoroutineFixture {
  @Test
  void remainingCountsDownAndIsZeroOnceTheTimerHasEnded() {
    TimerHandle once = loop.once(ofMillis(25), () -> {});
    TimerHandle every = loop.every(ofMillis(25), () -> {});
    assertThat(once.remaining()).isEqualTo(ofMillis(25));

    advance(2);
    assertThat(once.remaining()).isEqualTo(ofMillis(5));
    frame();
    assertThat(once.remaining()).isZero();
    assertThat(every.remaining()).isEqualTo(ofMillis(20));
    every.cancel();
    assertThat(every.isPending()).isFalse();
    assertThat(every.remaining()).isZero();
  }

  @Test
  void remainingStandsStillInADisabledScopeAndIsLongForATimerThatNeverFires() {
    GameScope level = loop.openScope("level");
    TimerHandle timer = level.once(ofMillis(25), () -> {});
    frame();
    level.setEnabled(false);
    advance(5);

    assertThat(timer.remaining()).isEqualTo(ofMillis(15));
    assertThat(loop.once(ofDays(1_000_000), () -> {}).remaining()).isGreaterThan(ofDays(50_000));
  }

  @Test
  void rescheduleGivesARepeatingTimerAFirstDelay() {
    assertThat(loop.every(ofMillis(30), () -> stamp("A")).reschedule(ofMillis(10))).isTrue();

    advance(7);

    heard("A@1 A@4 A@7");
  }

  @Test
  void rescheduleArmsATimerThatHasFiredOrWasCancelled() {
    TimerHandle fired = loop.once(ofMillis(10), () -> stamp("fired"));
    TimerHandle cancelled = loop.once(ofMillis(10), () -> stamp("cancelled"));
    cancelled.cancel();
    frame();

    cancelled.reschedule(ofMillis(20));
    fired.reschedule(ofMillis(20));

    assertThat(fired.isPending()).isTrue();
    assertThat(loop.getScheduledCount()).isEqualTo(2);
    advance(3);
    heard("fired@1 cancelled@3 fired@3");
    assertThat(loop.getScheduledCount()).isZero();
  }

  @Test
  void timerThatReschedulesItselfAtOnceFiresOnceAFrame() {
    TimerHandle[] timer = new TimerHandle[1];
    timer[0] =
        loop.once(
            Duration.ZERO,
            () -> {
              stamp("A");
              timer[0].reschedule(Duration.ZERO);
            });

    advance(2);

    heard("A@1 A@2");
  }

  @Test
  void timerThatIsArmedAgainInADisabledScopeWaitsForIt() {
    GameScope level = loop.openScope("level");
    TimerHandle timer = level.once(ofMillis(10), () -> stamp("A"));
    frame();
    level.setEnabled(false);
    timer.reschedule(ofMillis(10));
    advance(2);
    level.setEnabled(true);
    frame();

    heard("A@1 A@4");
  }

  @Test
  void rescheduleDoesNothingInAClosedScopeAndRefusesANegativeDelay() {
    GameScope level = loop.openScope("level");
    TimerHandle timer = level.once(ofMillis(10), () -> stamp("A"));
    assertThatIllegalArgumentException().isThrownBy(() -> timer.reschedule(ofMillis(-1)));
    level.close();

    assertThat(timer.reschedule(Duration.ZERO)).isFalse();
    assertThat(timer.isPending()).isFalse();
    frame();
    heardNothing();
  }

  @Test
  void callsFromAnotherThreadTakeEffectInOrder() {
    frame();
    other.run(
        () -> {
          TimerHandle kept = loop.once(ofSeconds(1), () -> stamp("kept"));
          assertThat(kept.remaining()).isEqualTo(ofSeconds(1));
          kept.cancel();
          assertThat(kept.isPending()).isFalse();
          assertThat(kept.reschedule(ofMillis(10))).isTrue();
          TimerHandle dropped = loop.once(ofSeconds(1), () -> stamp("dropped"));
          dropped.reschedule(Duration.ZERO);
          dropped.cancel();
        });

    advance(3);

    heard("kept@3");
  }

  @Test
  void timerIsPendingAgainOnceCancelsFromAnotherThreadHaveRun() {
    frame();
    TimerHandle timer = loop.once(ofMillis(10), note("fired"));
    other.run(timer::cancel);
    loop.drain();
    timer.reschedule(ofMillis(10));
    frame();
    heard("fired");
  }
}
