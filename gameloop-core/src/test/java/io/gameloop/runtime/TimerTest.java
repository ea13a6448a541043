package io.gameloop.runtime;

import static io.gameloop.GameLoopChannels.DEFAULT;
import static io.gameloop.GameLoopChannels.UI;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GameScope;
import io.gameloop.TimerHandle;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class TimerTest extends LoopFixture {
  @BeforeEach
  void playFirst() {
    play();
  }

  @Test
  void singleTimerFiresOnceOnTheNanosecond() {
    TimerHandle timer = loop.once(ofMillis(10), note("fired"));
    loop.frame(9_999_999);
    heardNothing();
    assertThat(timer.isPending()).isTrue();
    loop.frame(1);
    heard("fired");
    assertThat(timer.isPending()).isFalse();
    advance(3);
    heardNothing();
  }

  @Test
  void timerWithNoChannelCountsTheDefaultOne() {
    loop.once(ofMillis(10), note("once"));
    loop.every(ofMillis(10), note("every"));
    loop.pauseChannelAsync(DEFAULT);
    frame();
    heardNothing();
  }

  @Test
  void zeroDelayFiresInTheComingSchedulerPhase() {
    loop.add(actor("A").onFirst("tick", t -> loop.once(Duration.ZERO, note("fired"))));
    frame();
    heard("A.init A.start A.tick fired");
  }

  @Test
  void firesChannelByChannelInOrderOfNameThenByDeadlineThenByCreation() {
    loop.once(ofMillis(1), note("z"), "Z");
    loop.once(ofMillis(9), note("b-late"), "B");
    loop.openScope("level").once(ofMillis(5), note("b-first"), "B");
    loop.once(ofMillis(5), note("b-second"), "B");
    loop.once(ofMillis(10), note("a"), "A");
    frame();
    heard("a b-first b-second b-late z");
  }

  @Test
  void manyTimersKeepTheirOrderThroughCancellations() {
    record Made(int millis, int serial, TimerHandle handle) {}
    Random random = new Random(1);
    List<Made> pending = new ArrayList<>();
    for (int serial = 0; serial < 600; serial++) {
      int millis = random.nextInt(40);
      pending.add(new Made(millis, serial, loop.once(ofMillis(millis), note("t" + serial))));
      if (serial % 3 == 2) {
        loop.cancel(pending.remove(random.nextInt(pending.size())).handle());
      }
    }
    advance(4);
    pending.sort(Comparator.comparingInt(Made::millis));
    heard(pending.stream().map(made -> "t" + made.serial()).collect(Collectors.joining(" ")));
  }

  @Test
  void repeatingTimerNeverDrifts() {
    TimerHandle timer = loop.every(ofMillis(25), () -> journal.add("" + loop.getFrameIndex()));
    advance(15);
    heard("3 5 8 10 13 15");
    assertThat(timer.isPending()).isTrue();
  }

  @Test
  void repeatingTimerFiresOnceForEachIntervalInterleavedByDeadline() {
    loop.every(ofMillis(2), note("two"));
    loop.every(ofMillis(3), note("three"));
    frame(7);
    heard("two three two two three");
  }

  @Test
  void cancelledTimerNeverFiresEvenIfDueInTheSameFrame() {
    TimerHandle victim = loop.once(ofMillis(2), note("victim"));
    loop.once(ofMillis(1), () -> loop.cancel(victim));
    frame();
    heardNothing();
    assertThat(victim.isPending()).isFalse();
  }

  @Test
  void repeatingTimerMayCancelItselfWithIntervalsStillDue() {
    AtomicReference<TimerHandle> self = new AtomicReference<>();
    self.set(
        loop.every(
            ofMillis(1),
            () -> {
              journal.add("fired");
              loop.cancel(self.get());
            }));
    advance(2);
    heard("fired");
    assertThat(loop.getScheduledCount()).isZero();
  }

  @Test
  void cancelAllFromAnActionEndsThatTimerAndThoseDueAfterIt() {
    loop.every(ofMillis(1), loop::cancelAll);
    loop.once(ofMillis(2), note("fired"), UI);
    frame();
    heardNothing();
    assertThat(loop.getScheduledCount()).isZero();
  }

  @Test
  void cancellingASpentTimerTouchesNoOther() {
    TimerHandle spent = loop.once(Duration.ZERO, () -> {});
    frame();
    loop.once(ofMillis(10), note("fired"));
    loop.cancel(spent);
    loop.cancel(spent);
    assertThat(loop.getScheduledCount()).isOne();
    frame();
    heard("fired");
  }

  @ParameterizedTest
  @ValueSource(strings = {DEFAULT, UI})
  void timerMadeByATimerWaitsForTheNextFrame(String channel) {
    loop.once(ofMillis(1), () -> loop.once(Duration.ZERO, note("child"), channel));
    loop.once(ofMillis(10), note("sibling"), channel);
    frame();
    heard("sibling");
    frame(0);
    heard("child");
  }

  @Test
  void pauseAskedByATimerHoldsBackThoseStillDue() {
    loop.once(ofMillis(1), loop::pauseAsync);
    loop.once(ofMillis(2), note("fired"));
    advance(2);
    heardNothing();
    loop.resumeAsync();
    frame(0);
    heard("fired");
  }

  @Test
  void timerThatDisablesItsOwnScopeIsFrozenWithIt() {
    GameScope level = loop.openScope("level");
    level.every(
        ofMillis(10),
        () -> {
          journal.add("fired");
          level.setEnabled(false);
        });
    advance(5);
    heard("fired");
    level.setEnabled(true);
    frame(9);
    heardNothing();
    frame(1);
    heard("fired");
  }
}
