package io.gameloop.runtime;

import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static io.gameloop.GameLoopChannels.UI;
import static java.time.Duration.ofMillis;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.IGameTickable;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

final class TickBudgetTest extends LoopFixture {
  private final AtomicLong wallNanos = new AtomicLong();

  @BeforeEach
  void allowTenMillisecondsOnAFakeClock() {
    configure(config -> config.withTickBudget(ofMillis(10)).withTimeProvider(wallNanos::get));
    play();
  }

  private IGameTickable costing(String name, long millis) {
    return delta -> {
      journal.add(name + Stopwatch.millis(delta));
      wallNanos.addAndGet(MILLISECONDS.toNanos(millis));
    };
  }

  @Test
  void passWithinItsBudgetSkipsNoOne() {
    Stream.of("A", "B", "C").forEach(name -> loop.add(costing(name, 4)));
    advance(2);
    heard("A10 B10 C10 A10 B10 C10");
  }

  @Test
  void passEndsAtTheBudgetAndASkippedElementKeepsItsDelta() {
    loop.add(costing("A", 10));
    loop.add(costing("B", 0));
    frame();
    heard("A10");
    frame();
    heard("A10 B20");
  }

  @Test
  void longestWaitingElementRunsRegardlessSoNoneStarves() {
    Stream.of("A", "B", "C", "D").forEach(name -> loop.add(costing(name, 10)));
    advance(5);
    heard("A10 A10 B20 A10 C30 A10 D40 A10 B30");
  }

  @Test
  void eachChannelHasABudgetOfItsOwn() {
    loop.add(costing("A", 6), GAMEPLAY);
    loop.add(costing("X", 6), UI);
    loop.add(costing("B", 6), GAMEPLAY);
    loop.add(costing("C", 6), GAMEPLAY);
    loop.add(costing("Y", 1), UI);
    frame();
    heard("A10 X10 B10 Y10");
  }

  @Test
  void budgetSparesOtherPhases() {
    Stopwatch watch = new Stopwatch();
    loop.add(costing("A", 50));
    loop.add(watch);
    frame();
    assertThat(watch.ticks).isEmpty();
    assertThat(List.of(watch.early, watch.fixed, watch.late)).containsOnly(List.of(10));
  }
}
