package io.gameloop.runtime;

import static io.gameloop.GameLoopChannels.DEFAULT;
import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static io.gameloop.coroutine.Routine.action;
import static io.gameloop.coroutine.Routine.fixedSteps;
import static io.gameloop.coroutine.Routine.sequence;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GamePhase;
import io.gameloop.GameScope;
import io.gameloop.IGameFixedTickable;
import io.gameloop.IGameTickable;
import io.gameloop.Subscription;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Channels and scopes that a halt has left at different points between two fixed steps. */
final class StepsOutOfPhaseTest extends LoopFixture {
  private IGameFixedTickable stepper(String name) {
    return delta -> journal.add(name);
  }

  /** Leaves the channel half a step behind the others. */
  private void holdBack(String channel) {
    loop.pauseChannelAsync(channel);
    frame(5);
    loop.resumeChannelAsync(channel);
  }

  /** Runs one step's time in two frames, and returns what came in the frame of the hook. */
  private String withTheHook() {
    try (Subscription hook = loop.hook(GamePhase.FIXED, "count", note("hook"))) {
      forget();
      long before = loop.getFixedStepIndex();
      frame(5);
      String first = journal.take();
      frame(5);
      assertThat(loop.getFixedStepIndex()).isEqualTo(before + 1);
      return first.contains("hook") ? first : journal.take();
    }
  }

  @ParameterizedTest
  @CsvSource({"A, B", "B, A"})
  void hooksKeepToTheChannelThatHasRunLongest(String steady, String halted) {
    loop.add(stepper("steady"), steady);
    loop.add(stepper("halted"), halted);
    play();
    advance(3);
    holdBack(halted);
    assertThat(withTheHook()).isEqualTo("steady hook");
    assertThat(withTheHook()).isEqualTo("steady hook");
  }

  @ParameterizedTest
  @CsvSource({"A, B", "B, A"})
  void hooksKeepToAChannelWithAFixedTickRatherThanToOneWithout(String steady, String halted) {
    loop.add((IGameTickable) delta -> {}, steady);
    loop.add(stepper("halted"), halted);
    play();
    advance(3);
    holdBack(halted);
    assertThat(withTheHook()).isEqualTo("halted hook");
  }

  @Test
  void hooksKeepToAFixedChannelAboveAll() {
    loop.add(stepper("steady"), "A");
    loop.add(stepper("fixed"), "B");
    loop.setChannelFixed("B", true);
    play();
    advance(3);
    holdBack("B");
    assertThat(withTheHook()).isEqualTo("fixed hook");
  }

  @ParameterizedTest
  @CsvSource({"A, B", "B, A"})
  void whichOfTwoEqualChannelsLeadsDoesNotDependOnTheOrderOfNaming(String first, String second) {
    loop.add(stepper(first), first);
    loop.add(stepper(second), second);
    play();
    frame();
    holdBack("A");
    loop.pauseAsync();
    frame();
    loop.resumeAsync();
    assertThat(withTheHook()).isEqualTo("B hook");
  }

  @Test
  void channelThatRunsForTheFirstTimeFallsInWithTheOneThatHasRunLongest() {
    List.of("A", "B", "C").forEach(name -> loop.add(stepper(name), name));
    loop.setChannelTickWhenPaused("A", true);
    loop.setChannelTickWhenPaused("B", true);
    frame(3);
    holdBack("A");
    play();
    frame(2);
    heard("B C");
  }

  @Test
  void scopeThatWasOutOfStepStepsWithItsChannelOnceThatIsFixed() {
    GameScope late = loop.openScope("late");
    loop.add(stepper("world"));
    late.add(stepper("late"));
    play();
    frame();
    late.setEnabled(false);
    frame(5);
    late.setEnabled(true);
    forget();
    frame(5);
    heard("world");
    loop.setChannelFixed(DEFAULT, true);
    for (int i = 0; i < 2; i++) {
      frame(5);
      heardNothing();
      frame(5);
      heard("world late");
    }
  }

  @Test
  void fixedChannelCountsStepsForACoroutine() {
    loop.setChannelFixed(GAMEPLAY, true);
    play();
    loop.startCoroutine(sequence(fixedSteps(2), action(note("two steps"))), GAMEPLAY);
    frame(15);
    heardNothing();
    frame(5);
    heard("two steps");
  }

  @Test
  void conditionOfAFixedChannelIsNotTestedInTheStepsOfAnother() {
    loop.setChannelFixed("fixed", true);
    loop.add(stepper("other"), "other");
    loop.register(stepper("fixed")).channel("fixed").when(telling("tested")).add();
    play();
    frame();
    holdBack("fixed");
    forget();
    frame(5);
    heard("other");
    frame(5);
    heard("tested fixed");
  }

  @Test
  void haltAfterAFrameThatDroppedStepsTakesBackOnlyTheStepsThatRan() {
    Stopwatch watch = new Stopwatch();
    loop.add(watch);
    Subscription pausing =
        loop.hook(
            GamePhase.FIXED,
            "pause",
            () -> {
              if (watch.fixed.size() == 5) {
                loop.pauseAsync();
              }
            });
    play();
    frame(80);
    pausing.close();
    loop.resumeAsync();
    advance(5);
    assertThat(watch.fixed).hasSize(5);
    frame();
    assertThat(watch.fixed).hasSize(6);
  }

  @Test
  void alphaOfAnUnusedChannelFollowsTheGameUnlessItIsPaused() {
    IntStream.range(0, 9).forEach(i -> loop.setChannelTimeScale("unused" + i, 2));
    play();
    frame(2);
    loop.pauseChannelAsync("unused0");
    IntStream.range(0, 5).forEach(i -> frame(1));
    assertThat(loop.getInterpolationAlpha("unused0")).isEqualTo(0.2f);
    assertThat(loop.getInterpolationAlpha("unused1")).isEqualTo(0.7f);
  }
}
