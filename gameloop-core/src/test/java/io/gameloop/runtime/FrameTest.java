package io.gameloop.runtime;

import static io.gameloop.GameLoopChannels.DEFAULT;
import static io.gameloop.coroutine.Routine.action;
import static io.gameloop.coroutine.Routine.delay;
import static io.gameloop.coroutine.Routine.sequence;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GamePhase;
import io.gameloop.GameState;
import io.gameloop.IGameFixedTickable;
import io.gameloop.IGameRenderable;
import io.gameloop.IGameTickable;
import io.gameloop.Subscription;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

final class FrameTest extends LoopFixture {
  private void hookEveryPhase() {
    for (GamePhase phase : GamePhase.values()) {
      loop.hook(phase, "journal", () -> journal.add(loop.getCurrentPhase().orElseThrow().name()));
    }
  }

  @Test
  void phasesRunInOrderEachEndedByItsHooks() {
    loop.add(new EveryPhase("A", journal));
    hookEveryPhase();
    play();
    loop.once(ofMillis(1), note("timer"));
    loop.execute(note("task"));
    frame(20);
    heard(
        "task A.early EARLY A.fixed FIXED A.fixed FIXED A.tick TICK A.async timer SCHEDULER"
            + " A.late LATE A.render RENDER");
    assertThat(loop.getCurrentPhase()).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(names = {"OFF", "PAUSE", "STOP"})
  void renderingAndHooksGoOnInEveryState(GameState state) {
    loop.add((IGameRenderable) alpha -> journal.add("render"));
    hookEveryPhase();
    reach(state);
    frame();
    heard("EARLY TICK SCHEDULER LATE render RENDER");
  }

  @Test
  void hooksRunInTheOrderAddedUntilClosed() {
    Subscription first = loop.hook(GamePhase.TICK, "z", note("first"));
    loop.hook(GamePhase.TICK, "a", note("second"));
    frame();
    first.close();
    frame();
    heard("first second second");
  }

  @Test
  void hookClosedByAnEarlierHookDoesNotRun() {
    AtomicReference<Subscription> second = new AtomicReference<>();
    loop.hook(GamePhase.TICK, "first", () -> second.get().close());
    second.set(loop.hook(GamePhase.TICK, "second", note("second")));
    frame();
    heardNothing();
  }

  @Test
  void deltaIsInSeconds() {
    loop.add((IGameTickable) delta -> journal.add(Float.toString(delta)));
    play();
    frame(250);
    frame(0);
    heard("0.25 0.0");
  }

  @Test
  void indexesCountFramesAndStepsStarted() {
    loop.add(
        (IGameFixedTickable)
            delta -> journal.add(loop.getFrameIndex() + "/" + loop.getFixedStepIndex()));
    frame();
    loop.drain();
    loop.startAsync();
    frame(20);
    frame();
    heard("2/1 2/2 3/3");
  }

  @Test
  void stepRunsFramesOfOneTimestepEach() {
    Stopwatch watch = new Stopwatch();
    loop.add(watch);
    play();
    loop.step(0);
    loop.step(3);
    assertThat(watch.ticks).containsExactly(10, 10, 10);
    assertThat(watch.fixed).containsExactly(10, 10, 10);
  }

  @Test
  void drainRunsTheQueueWithoutAFrame() {
    loop.add(new EveryPhase("A", journal));
    loop.once(Duration.ZERO, note("timer"));
    hookEveryPhase();
    play();
    loop.execute(note("task"));
    loop.drain();
    heard("task");
  }

  @Test
  void clocksAdvanceBeforeTheQueueRuns() {
    play();
    loop.execute(() -> loop.once(ofMillis(10), note("timer")));
    frame();
    heardNothing();
    frame();
    heard("timer");
  }

  @Test
  void eachTaskTimerAndCoroutineStepIsAPassOfItsOwn() {
    loop.setChannelTickWhenPaused(DEFAULT, true);
    journalStates();
    loop.execute(loop::startAsync);
    loop.execute(note("task"));
    loop.once(ofMillis(1), loop::pauseAsync);
    loop.once(ofMillis(2), note("timer"));
    loop.startCoroutine(sequence(delay(ofMillis(3)), action(loop::stopAsync)));
    loop.startCoroutine(sequence(delay(ofMillis(4)), action(note("step"))));
    frame();
    heard("PLAY task PAUSE timer STOP step");
  }

  @Test
  void eachHookIsAPassOfItsOwn() {
    play();
    loop.hook(GamePhase.TICK, "pauses", loop::pauseAsync);
    loop.hook(GamePhase.TICK, "looks", () -> journal.add(loop.getState().name()));
    frame();
    heard("PAUSE");
  }
}
