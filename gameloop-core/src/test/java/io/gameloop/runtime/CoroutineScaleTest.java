package io.gameloop.runtime;

import static io.gameloop.coroutine.Routine.action;
import static io.gameloop.coroutine.Routine.all;
import static io.gameloop.coroutine.Routine.defer;
import static io.gameloop.coroutine.Routine.delay;
import static io.gameloop.coroutine.Routine.frames;
import static io.gameloop.coroutine.Routine.generator;
import static io.gameloop.coroutine.Routine.race;
import static io.gameloop.coroutine.Routine.sequence;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.coroutine.CoroutineHandle;
import io.gameloop.coroutine.Routine;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junitpioneer.jupiter.cartesian.CartesianTest;
import org.junitpioneer.jupiter.cartesian.CartesianTest.Values;

final class CoroutineScaleTest extends CoroutineFixture {
  private static final int MANY = 100_000;

  private final AtomicInteger count = new AtomicInteger();

  @CartesianTest
  void deepNestUsesNoJavaStack(
      @Values(strings = {"sequence", "all", "race", "defer", "generator", "finally"}) String kind,
      @Values(booleans = {false, true}) boolean stopped) {
    Routine nest = after(10, "innermost");
    for (int depth = 0; depth < MANY; depth++) {
      nest = wrap(kind, nest);
    }
    CoroutineHandle handle = start(nest);
    if (stopped) {
      handle.stop();
    }
    frame();
    heard(stopped ? "" : "innermost@1");
    assertThat(handle.isFinished()).isTrue();
    assertThat(count).hasValue(kind.equals("finally") ? MANY : 0);
  }

  private Routine wrap(String kind, Routine inner) {
    return switch (kind) {
      case "sequence" -> sequence(inner, frames(0));
      case "all" -> all(inner, frames(0));
      case "race" -> race(inner, forever());
      case "defer" -> defer(() -> inner);
      case "generator" -> generator(() -> List.of(inner).iterator());
      default -> inner.andFinally(count::incrementAndGet);
    };
  }

  @Test
  void longChainOfJoinsUsesNoJavaStack() {
    CoroutineHandle last = start(frames(1));
    for (int i = 0; i < MANY / 5; i++) {
      last = start(Routine.join(last));
    }
    for (int i = 0; i <= MANY / 5 && !last.isFinished(); i++) {
      frame();
    }
    assertThat(last.whenFinished()).isCompleted();
  }

  /** Visiting each sleeper in each frame would take ten billion visits, far past the timeout. */
  @Test
  void sleepersAreNotVisitedUntilTheyAreDue() {
    Routine sleeper = sequence(delay(ofMillis(10L * MANY)), action(count::incrementAndGet));
    for (int i = 0; i < MANY; i++) {
      loop.startCoroutine(sleeper);
    }
    advance(MANY - 1);
    assertThat(count).hasValue(0);
    frame();
    assertThat(count).hasValue(MANY);
  }
}
