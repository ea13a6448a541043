package io.gameloop.runtime;

import static io.gameloop.coroutine.Routine.action;
import static io.gameloop.coroutine.Routine.delay;
import static io.gameloop.coroutine.Routine.sequence;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofNanos;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.gameloop.GameScope;
import io.gameloop.Subscription;
import io.gameloop.coroutine.Routine;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

final class LimitTest extends LoopFixture {
  private final AtomicInteger count = new AtomicInteger();

  @Test
  void durationTooLongForNanosecondsNeverFires() {
    Duration forever = ChronoUnit.FOREVER.getDuration();
    play();
    frame();
    GameScope level = loop.openScope("level");
    level.once(forever, note("once"));
    level.every(forever, note("every"));
    level.startCoroutine(sequence(delay(forever), action(note("coroutine"))));
    level.setEnabled(false);
    frame();
    level.setEnabled(true);
    loop.frame(ofDays(200 * 365).toNanos());
    heardNothing();
    assertThat(loop.getScheduledCount()).isEqualTo(3);
  }

  @Test
  void repeatingTimerFiresAtMostAThousandTimesAFrame() {
    loop.every(ofNanos(1_000), count::incrementAndGet);
    play();
    frame(1);
    assertThat(count).hasValue(1_000);
    assertThat(log.warnings()).isEmpty();

    loop.frame(5_000_400);
    assertThat(count).hasValue(2_000);
    assertThat(log.warnings()).hasSize(1);

    loop.frame(599);
    assertThat(count).hasValue(2_000);
    loop.frame(1);
    assertThat(count).hasValue(2_001);
  }

  @Test
  void endlessChainOfTransitionsIsReportedAndWaitsForTheNextFrame() {
    Subscription chain =
        loop.onStateChanged(
            state -> {
              count.incrementAndGet();
              loop.restartAsync();
            });
    loop.startAsync();
    assertThat(count).hasValue(10_000);
    assertThat(takeOnlyError().cause()).hasMessageFindingMatch("10,?000");

    chain.close();
    journalStates();
    frame();
    heard("PLAY");
  }

  @Test
  void manySeparateTransitionsAreNoChain() {
    for (int i = 0; i < 10_010; i++) {
      assertThat(loop.restartAsync().isDone()).isTrue();
    }
  }

  @Test
  void tasksAndCommandsShareTheCapacityWhichOtherCallsDoNotUse() {
    configure(config -> config.withQueueCapacity(2));
    play();
    loop.drain();
    loop.execute(note("task"));
    assertThat(loop.send("command")).isTrue();

    assertThat(loop.send("refused")).isFalse();
    assertThatExceptionOfType(RejectedExecutionException.class)
        .isThrownBy(() -> loop.execute(note("refused")))
        .withMessageContaining("2");
    other.run(
        () ->
            assertThatExceptionOfType(RejectedExecutionException.class)
                .isThrownBy(() -> loop.call(() -> "refused")));
    CompletableFuture<Void> pause = other.get(loop::pauseAsync);

    loop.drain();
    assertThat(pause).isCompleted();
    loop.execute(note("again"));
    loop.execute(note("again"));
    loop.drain();
    heard("task again again");
  }

  @Test
  void otherCallsAreBoundedButCloseIsNeverRefused() {
    loop.drain();
    // A call that has run no longer counts.
    other.run(() -> loop.setTimeScale(1));
    loop.drain();
    other.run(
        () -> {
          for (int i = 0; i < 1_048_576; i++) {
            loop.setTimeScale(2);
          }
          assertThatExceptionOfType(RejectedExecutionException.class)
              .isThrownBy(() -> loop.setTimeScale(3));
        });
    CompletableFuture<Void> closed = other.get(loop::closeAsync);
    loop.drain();
    assertThat(closed).isCompleted();
  }

  @Test
  void recursionOfCoroutinesThatOverflowsTheStackIsReportedOnce() {
    play();
    Routine[] again = new Routine[1];
    again[0] = action(() -> loop.startCoroutine(again[0]));
    loop.startCoroutine(again[0]);
    assertThat(takeOnlyError().cause()).isInstanceOf(StackOverflowError.class);
  }
}
