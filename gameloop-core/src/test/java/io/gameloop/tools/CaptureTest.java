package io.gameloop.tools;

import static io.gameloop.GameLoopChannels.DEFAULT;
import static io.gameloop.GameLoopChannels.UI;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.GameScope;
import io.gameloop.IGameFixedTickable;
import io.gameloop.IGameInitListener;
import io.gameloop.IGameStartedListener;
import io.gameloop.TimerHandle;
import io.gameloop.Transition;
import io.gameloop.diagnostics.TimedCall;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** What a capture holds, and what it says it leaves out. */
final class CaptureTest extends ToolsFixture {
  private Capture capture() {
    loop.startAsync();
    return loop.tools().capture().join();
  }

  @Test
  void captureAtOnceNeedsAStartedGameBetweenFrames() {
    loop.drain();
    assertThat(loop.tools().captureNow()).isEmpty();
    loop.startAsync();
    loop.step(2);
    assertThat(loop.tools().captureNow().orElseThrow().state().clocks().frameIndex()).isEqualTo(2);
    CompletableFuture<Optional<Capture>> inFrame = new CompletableFuture<>();
    loop.execute(() -> inFrame.completeAsync(loop.tools()::captureNow, Runnable::run));
    loop.step(1);
    for (var refused : List.of(inFrame, CompletableFuture.supplyAsync(loop.tools()::captureNow))) {
      assertThatThrownBy(refused::join).hasMessageContaining("on the loop thread, between frames");
    }
  }

  @Test
  void timerNamesItsScopeAfterASaveable() {
    class Owner extends Counter implements IGameInitListener, IGameStartedListener {
      Owner() {
        super("owner");
      }

      @Override
      public void onInit(Transition transition) {
        transition.scope().sendAfter(ofMillis(10), "init");
      }

      @Override
      public void onStartGame(Transition transition) {
        transition.scope().sendEvery(ofMillis(20), "run", UI);
      }
    }
    GameScope level = loop.openScope("level");
    level.add(new Owner());
    level.sendAfter(ofMillis(30), "level");
    Capture capture = capture();
    assertThat(capture.state().timers())
        .containsExactly(
            new LoopState.Timer(
                "level", LoopState.ScopeKind.HOLDER, "owner", DEFAULT, true, 30_000_000, 0),
            new LoopState.Timer(
                "init", LoopState.ScopeKind.INIT, "owner", DEFAULT, true, 10_000_000, 0),
            new LoopState.Timer(
                "run", LoopState.ScopeKind.RUN, "owner", UI, true, 20_000_000, 20_000_000));
    loop.tools().restore(new MemorySource(capture));
    assertThat(capture().state().timers()).isEqualTo(capture.state().timers());
  }

  @Test
  void handleInAStateMustBeOfACommandTimerThatCanBeFoundAgain() {
    TimerHandle ended = loop.sendAfter(ofSeconds(1), "ended");
    ended.cancel();
    TimerHandle runnable = loop.once(ofSeconds(1), () -> {});
    TimerHandle lost = loop.openScope("nameless").sendAfter(ofSeconds(1), "lost");
    TimerHandle pending = loop.sendAfter(ofSeconds(1), "pending");
    assertThat(capture().indexOf(pending)).isZero();
    assertThat(capture().indexOf(lost)).isEqualTo(-1);
    assertThat(capture().describeEnded(ended))
        .isEqualTo(
            new LoopState.Timer("ended", LoopState.ScopeKind.LOOP, "", DEFAULT, false, 0, 0));
    assertThatThrownBy(() -> capture().describeEnded(runnable)).hasMessageContaining("sendAfter");
    assertThatThrownBy(() -> capture().describeEnded(lost))
        .hasMessageContainingAll("\"nameless\"", "could not be found again");
  }

  @Test
  void saveableWhoseInitIsNotDoneIsLeftOutAndNamed() {
    class Slow extends Counter implements IGameInitListener {
      Slow() {
        super("slow");
      }

      @Override
      public void onInit(Transition transition) {
        transition.waitFor(new CompletableFuture<Void>());
      }
    }
    loop.startAsync();
    loop.add(new Slow());
    assertThat(capture().state().parts()).extracting(LoopState.Part::key).containsOnly("counter");
    assertThat(capture().unsaved()).containsOnly("the saveable \"slow\", whose init is not done");
  }

  @Test
  void scopeThatIsOutOfStepAndHasNoSaveableIsNamed() {
    GameScope behind = loop.openScope("behind");
    GameScope inStep = loop.openScope("in step");
    List.of(behind, inStep).forEach(scope -> scope.add((IGameFixedTickable) delta -> {}));
    loop.startAsync();
    behind.setEnabled(false);
    loop.frame(4_000_000);
    inStep.setEnabled(false);
    assertThat(capture().unsaved())
        .singleElement()
        .asString()
        .contains("fixed steps", "\"behind\"");
  }

  @Test
  void toolsGiveTheReceivedTypesAndWriteToTheLog() {
    loop.subscribe(Integer.class, event -> {});
    assertThat(capture().commandTypes()).containsOnly(String.class);
    assertThat(loop.tools().commandTypes()).containsOnly(String.class);
    assertThat(loop.tools().eventTypes()).containsOnly(Integer.class);
    loop.tools().warn("careful");
    loop.tools().error("broken", boom);
    assertThat(log).containsExactly("[game] careful", "[game] broken");
  }

  @Test
  void savingAndRestoringAreTimed() {
    loop.setSystemTiming(true);
    MemorySource save = savedAfter(1);
    loop.step(1);
    loop.tools().restore(save);
    loop.step(1);
    assertThat(loop.frameTraces(0, 9))
        .extracting(t -> t.calls().stream().filter(c -> c.kind() == TimedCall.Kind.SAVE).count())
        .containsExactly(0L, 1L, 3L);
  }

  @Test
  void timerBelowAListenersScopeIsNotTakenForOneOfThatScope() {
    class Owner extends Counter implements IGameStartedListener {
      Owner() {
        super("owner");
      }

      @Override
      public void onStartGame(Transition transition) {
        transition.scope().openScope("below").sendAfter(ofMillis(10), "lost");
      }
    }
    loop.add(new Owner());
    assertThat(capture().state().timers()).isEmpty();
    assertThat(capture().unsaved()).singleElement().asString().contains("no saveable names");
  }
}
