package io.gameloop.diagnostics;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.gameloop.GamePhase;
import io.gameloop.IGameStartedListener;
import io.gameloop.IGameTickable;
import io.gameloop.Transition;
import io.gameloop.engine.IGameScene;
import io.gameloop.engine.SceneManager;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Which frames and calls a timed loop keeps. */
final class KeptFramesTest extends TraceFixture {
  KeptFramesTest() {
    loop.setSystemTiming(true);
  }

  private void frameOf(long millis) {
    loop.execute(() -> work(millis));
    loop.frame(FRAME);
  }

  private List<TimedCall> callsOf(TimedCall.Kind kind) {
    return lastFrame().calls().stream().filter(call -> call.kind() == kind).toList();
  }

  @Test
  void worstFramesAreRankedWithTheWorkBeforeThemAndTheEarlierWinsATie() {
    LongStream.of(5, 3, 9, 1, 7, 2, 8, 4, 6, 10, 1).forEach(this::frameOf);
    loop.execute(() -> work(20));
    loop.drain();
    frameOf(0);
    frameOf(2);
    assertThat(loop.snapshot().worstFrames())
        .extracting(FrameTrace::number)
        .containsExactly(12L, 10L, 3L, 7L, 5L, 9L, 1L, 8L, 2L, 6L);
  }

  @Test
  void worstFrameIsFoundByItsOwnNumberAfterTheRecentOnesHaveMovedOn() {
    frameOf(9);
    loop.step(300);
    assertThat(loop.frameTraces(1, 1)).extracting(FrameTrace::took).containsExactly(ofMillis(9));
  }

  @Test
  void frameHasItsLoopsNameAndItsIndex() {
    frameOf(1);
    frameOf(3);
    assertThat(lastFrame().loopName()).isEqualTo("game");
    assertThat(lastFrame().startNanos() - loop.frameTraces(1, 1).get(0).startNanos())
        .isEqualTo(1_000_000);
    assertThat(lastFrame().toString()).startsWith("Frame 2 took PT0.003S, mostly in ");
  }

  @Test
  void callIsBlamedRatherThanAPhaseThatTookAsLong() {
    frameOf(0);
    assertThat(lastFrame().slowestCall().kind()).isEqualTo(TimedCall.Kind.TASK);
  }

  @Test
  void workFromBeforeTimingWasLastOffIsForgotten() {
    frameOf(1);
    loop.setSystemTiming(false);
    loop.execute(() -> work(70));
    loop.drain();
    frameOf(1);
    loop.setSystemTiming(true);
    frameOf(2);
    assertThat(lastFrame().tookBefore()).isZero();
    assertThat(callsOf(TimedCall.Kind.TASK)).hasSize(1);
    assertThat(loop.frameTraces(1, 3)).extracting(FrameTrace::number).containsExactly(1L, 3L);
  }

  @Test
  void hugeFrameKeepsItsPhasesAndLeavesRoomForTheNextFramesCalls() {
    frameOf(1);
    IntStream.range(0, 33_000).forEach(i -> loop.once(Duration.ZERO, () -> {}));
    loop.frame(FRAME);
    assertThat(callsOf(TimedCall.Kind.PHASE)).hasSize(7);
    assertThat(callsOf(TimedCall.Kind.TIMER)).hasSize(32_768 - 4);
    frameOf(0);
    assertThat(callsOf(TimedCall.Kind.TASK)).hasSize(1);
  }

  private void nest(int levels) {
    loop.call(
        () -> {
          work(1);
          if (levels > 1) {
            nest(levels - 1);
          }
          return null;
        });
  }

  @Test
  void callsBelowTheDeepestLevelCountAsPartOfTheirCaller() {
    loop.hook(GamePhase.LATE, "deep", () -> nest(130));
    loop.frame(FRAME);
    List<TimedCall> tasks = callsOf(TimedCall.Kind.TASK);
    assertThat(tasks).hasSize(126).last().returns(127, TimedCall::depth);
    assertThat(tasks).last().returns(ofMillis(5), TimedCall::selfTime);
    assertThat(tasks).first().returns(ofMillis(1), TimedCall::selfTime);
  }

  @Test
  void listenersOfTheLoopAndOfScenesAreTimedButTheLibrarysOwnCodeIsNot() {
    SceneManager scenes = SceneManager.of(loop);
    scenes.push(
        new IGameScene() {
          @Override
          public void onEnter(Transition transition) {}

          @Override
          public void onCovered() {
            work(3);
          }
        });
    loop.onSubStateChanged(subState -> work(2));
    loop.frame(FRAME);
    loop.execute(
        () -> {
          loop.setSubState("boss");
          scenes.push(transition -> {});
        });
    loop.frame(FRAME);
    assertThat(callsOf(TimedCall.Kind.LISTENER))
        .extracting(TimedCall::detail, TimedCall::selfTime)
        .contains(tuple("onSubStateChanged", ofMillis(2)), tuple("onCovered", ofMillis(3)));
    CompletableFuture.runAsync(() -> loop.setTimeScale(2)).join();
    loop.frame(FRAME);
    assertThat(callsOf(TimedCall.Kind.TASK)).isEmpty();
  }

  @Test
  void timersRowHasItsAverageCost() {
    loop.every(ofMillis(20), () -> work(2));
    loop.frame(FRAME);
    assertThat(loop.snapshot().timers().get(0).averageTime()).contains(ofMillis(2));
  }

  private static final class Spawner implements IGameStartedListener, IGameTickable {
    @Override
    public void onStartGame(Transition transition) {
      transition.scope().openScope("waves").once(ofMillis(1), new Wave());
    }

    @Override
    public void tick(float deltaTime) {}
  }

  private static final class Wave implements Runnable {
    @Override
    public void run() {}
  }

  @Test
  void callDescribesItselfForALog() {
    loop.add(new Spawner());
    loop.drain();
    frameOf(0);
    String here = getClass().getName();
    assertThat(callsOf(TimedCall.Kind.SYSTEM).get(0))
        .hasToString("system " + here + "$Spawner \"tick\"");
    assertThat(callsOf(TimedCall.Kind.TIMER).get(0).toString())
        .startsWith(
            "timer " + here + "$Wave \"Default\" of " + here + "$Spawner in scope \"waves\"")
        .contains(", made at " + here + "$Spawner.onStartGame(");
    assertThat(callsOf(TimedCall.Kind.TASK).get(0).toString())
        .startsWith("task " + here + " lambda, made at ");
  }

  @Test
  void ofManyLikeCallsTheFirstOfTheLongestIsBlamed() {
    LongStream.of(1, 3, 3, 2).forEach(millis -> loop.execute(() -> work(millis)));
    loop.frame(FRAME);
    assertThat(lastFrame().slowestCall().start()).isEqualTo(ofMillis(1));
  }

  @Test
  void overrunHasItsTrace() {
    List<FrameOverrun> overruns = new ArrayList<>();
    loop.onOverrun(overruns::add);
    frameOf(50);
    assertThat(overruns.get(0).trace().orElseThrow().took()).isEqualTo(ofMillis(50));
  }

  @Test
  void oldestFrameIsKeptAmongTheRecentOnesThoughItIsNotAmongTheWorst() {
    frameOf(0);
    IntStream.range(0, 20).forEach(i -> frameOf(1));
    assertThat(loop.frameTraces(0, 1)).extracting(FrameTrace::number).containsExactly(1L);
  }
}
