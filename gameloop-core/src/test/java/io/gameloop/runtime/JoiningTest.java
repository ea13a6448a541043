package io.gameloop.runtime;

import static io.gameloop.GameLoopChannels.DEFAULT;
import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static io.gameloop.GameLoopChannels.UI;
import static io.gameloop.GameState.PLAY;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.ElementHandle;
import io.gameloop.GameScope;
import io.gameloop.GameState;
import io.gameloop.IGameCommandHandler;
import io.gameloop.IGameDestroyListener;
import io.gameloop.IGameFixedTickable;
import io.gameloop.IGameRenderable;
import io.gameloop.IUpdateable;
import io.gameloop.Transition;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class JoiningTest extends LoopFixture {
  @ParameterizedTest
  @CsvSource({"OFF, ''", "PLAY, A.init A.start", "PAUSE, A.init A.start A.pause", "STOP, A.init"})
  void catchesUpAsTheStateCallsForButNeverInsideAdd(GameState state, String calls) {
    reach(state);
    loop.add(listener("A"));
    heardNothing();
    loop.drain();
    heard(calls);
  }

  @Test
  void joinerOfAnInitializedGameHearsInitOnce() {
    loop.initializeAsync();
    loop.add(listener("A"));
    loop.drain();
    heard("A.init");
    loop.startAsync();
    heard("A.start");
  }

  @Test
  void joinerOfAPausedChannelHearsPause() {
    play();
    loop.pauseChannelAsync(GAMEPLAY);
    loop.add(actor("A"), GAMEPLAY);
    frame();
    heard("A.init A.start A.pause");
  }

  @Test
  void catchesUpBeforeItsFirstTick() {
    play();
    loop.add(actor("A"));
    frame();
    heard("A.init A.start A.tick");
  }

  @Test
  void elementAddedInAPassJoinsTheLaterPhasesOfThatFrame() {
    loop.add(actor("A").onFirst("tick", t -> loop.add(new EveryPhase("N", journal))));
    loop.add(actor("B"));
    play();
    frame();
    heard("A.tick B.tick N.init N.start N.async N.late N.render");
  }

  @Test
  void elementAddedInAFixedStepTicksInTheNextStep() {
    IGameFixedTickable added = delta -> journal.add("added");
    IGameFixedTickable adder =
        delta -> {
          journal.add("adder");
          loop.add(added);
        };
    loop.add(adder);
    play();
    frame(20);
    heard("adder adder added");
  }

  @Test
  void elementAddedInTheLastPassCatchesUpByTheEndOfTheFrame() {
    IGameRenderable adder = alpha -> loop.add(actor("A"));
    loop.add(adder);
    play();
    frame();
    heard("A.init A.start");
  }

  @Test
  void thoseAddedToOneScopeHearAllInitsThenAllStarts() {
    play();
    GameScope level = loop.openScope("level");
    level.register(listener("B")).low().add();
    level.register(listener("A")).high().add();
    CompletableFuture<Void> ready = level.whenReady();
    assertThat(ready).isNotDone();
    loop.drain();
    heard("A.init B.init A.start B.start");
    assertThat(ready).isCompleted();
  }

  @Test
  void emptyScopeIsReady() {
    play();
    CompletableFuture<Void> ready = loop.openScope("level").whenReady();
    loop.drain();
    assertThat(ready).isCompleted();
  }

  @Test
  void catchingUpWaitsForARunningTransition() {
    CompletableFuture<Void> fade = work();
    loop.add(listener("A").slow("pause", fade));
    play();
    loop.pauseAsync();
    loop.add(listener("N"));
    frame();
    heard("A.pause");
    finish(fade);
    heard("N.init N.start N.pause");
  }

  @Test
  void elementAddedByAnInitListenerHearsEachCallOnce() {
    loop.add(listener("A").onFirst("init", t -> loop.add(actor("N"))));
    loop.startAsync();
    frame();
    heard("A.init A.start N.init N.start N.tick");
  }

  @Test
  void slowJoinerHoldsUpNoOneOutsideItsBatch() {
    loop.add(actor("old"));
    play();
    CompletableFuture<Void> load = work();
    GameScope level = loop.openScope("level");
    level.add(actor("slow").slow("init", load));
    frame();
    heard("slow.init old.tick");

    loop.add(actor("quick"));
    frame();
    heard("quick.init quick.start old.tick quick.tick");
    CompletableFuture<Void> ready = level.whenReady();
    assertThat(ready).isNotDone();

    finish(load);
    heard("slow.start");
    assertThat(ready).isCompleted();
  }

  @Test
  void joinerDoesNotTickUntilItsStartWorkIsDone() {
    play();
    CompletableFuture<Void> load = work();
    loop.add(actor("A").slow("start", load));
    advance(2);
    heard("A.init A.start");
    finish(load);
    frame();
    heard("A.tick");
  }

  @Test
  void joinerMayWaitForATransitionButNotForItsOwnScope() {
    play();
    GameScope level = loop.openScope("level");
    level.add(listener("A").on("init", t -> t.waitFor(loop.pauseAsync())));
    level.add(listener("B").on("init", t -> t.waitFor(level.whenReady())));
    frame();
    assertThat(takeOnlyError().cause()).isInstanceOf(IllegalStateException.class);
    assertThat(journal.take()).contains("A.start A.pause", "B.destroy");
  }

  @Test
  void pausePassesASlowJoinerByAndItCatchesUp() {
    play();
    CompletableFuture<Void> load = work();
    loop.add(listener("A").slow("init", load));
    frame();
    assertThat(loop.pauseAsync()).isCompleted();
    heard("A.init");
    finish(load);
    heard("A.start A.pause");
  }

  @Test
  void slowJoinerHearsNothingOfAPauseThatCameAndWent() {
    play();
    CompletableFuture<Void> load = work();
    loop.add(listener("A").slow("start", load));
    frame();
    loop.pauseAsync();
    loop.resumeAsync();
    finish(load);
    heard("A.init A.start");
  }

  @Test
  void stopCancelsAnUnfinishedInitWhichIsRepeatedBeforeTheNextStart() {
    play();
    GameScope level = loop.openScope("level");
    Listener joiner = listener("A").slow("init", work());
    level.add(joiner);
    CompletableFuture<Void> ready = level.whenReady();
    frame();
    Transition abandoned = joiner.transitionOf("init");

    assertThat(loop.stopAsync()).isCompleted();
    assertThat(abandoned.isCancelled()).isTrue();
    assertThat(ready).isNotDone();

    loop.startAsync();
    frame();
    heard("A.init A.init A.start");
    assertThat(ready).isCompleted();
  }

  @Test
  void restartCancelsAJoinersUnfinishedStart() {
    play();
    loop.add(listener("A").slow("start", work()));
    frame();
    assertThat(loop.restartAsync()).isCompleted();
    heard("A.init A.start A.stop A.init A.start");
  }

  @ParameterizedTest
  @CsvSource({
    "init, onInit, A.init A.destroy",
    "start, onStartGame, A.init A.start A.stop A.destroy"
  })
  void failingJoinerIsReportedAndRemoved(String event, String callback, String calls) {
    play();
    GameScope level = loop.openScope("level");
    ElementHandle handle = level.add(actor("A").failing(event, boom));
    CompletableFuture<Void> ready = level.whenReady();
    advance(2);
    heard(calls);
    reportedBoom(callback);
    assertThat(handle.isRegistered()).isFalse();
    assertThat(failureOf(ready)).isSameAs(boom);
    assertThat(loop.getState()).isEqualTo(PLAY);
  }

  @Test
  void joinerWhoseWorkFailsIsRemovedAndTheRestOfItsBatchGoesOn() {
    play();
    CompletableFuture<Void> load = work();
    loop.add(actor("A").slow("init", load));
    loop.add(actor("B"));
    frame();
    failWithBoom(load);
    reportedBoom("onInit");
    assertThat(journal.take()).contains("A.destroy", "B.init", "B.start").doesNotContain("A.start");
    frame();
    heard("B.tick");
  }

  @Test
  void initListenerIsNeitherTickedNorRenderedBeforeItsFirstInitIsDone() {
    CompletableFuture<Void> load = work();
    loop.setChannelTickWhenPaused(UI, true);
    loop.add(new EveryPhase("A", journal).slow("init", load), UI);
    frame();
    heardNothing();
    loop.initializeAsync();
    frame();
    heard("A.init");
    finish(load);
    frame();
    heard("A.early A.fixed A.tick A.async A.late A.render");
  }

  @Test
  void addingAnElementTwiceReturnsItsHandleAndChangesNothing() {
    Actor a = actor("A");
    loop.add(actor("B"));
    ElementHandle handle = loop.add(a);
    GameScope level = loop.openScope("level");
    assertThat(level.add(a, UI, 999)).isSameAs(handle);
    level.close();
    loop.pauseChannelAsync(UI);
    play();
    frame();
    heard("B.tick A.tick");
  }

  @Test
  void equalElementsAreStillTwo() {
    record Twin(Journal journal) implements IUpdateable {
      @Override
      public void onUpdate() {
        journal.add("twin");
      }
    }
    loop.add(new Twin(journal));
    loop.add(new Twin(journal));
    loop.remove(new Twin(journal));
    assertThat(loop.contains(new Twin(journal))).isFalse();
    play();
    frame();
    heard("twin twin");
  }

  @Test
  void disablingWithholdsOnlyTicksAndRendering() {
    ElementHandle handle = loop.add(new EveryPhase("A", journal));
    assertThat(handle.isEnabled()).isTrue();
    handle.setEnabled(false);
    loop.startAsync();
    frame();
    loop.pauseAsync();
    loop.resumeAsync();
    heard("A.init A.start A.pause A.resume");
    assertThat(handle.isEnabled()).isFalse();
    assertThat(handle.isRegistered()).isTrue();

    handle.setEnabled(true);
    frame();
    heard("A.early A.fixed A.tick A.async A.late A.render");
  }

  @Test
  void disablingTakesEffectLaterInTheSamePass() {
    ElementHandle b = loop.register(actor("B")).low().add();
    loop.add(actor("A").on("tick", t -> b.setEnabled(false)));
    play();
    frame();
    heard("A.tick");
  }

  @Test
  void plainElementOfAnotherScopeIsReadyThoughABatchWaits() {
    play();
    GameScope plain = loop.openScope("plain");
    loop.openScope("slow").add(listener("A").slow("init", work()));
    plain.add(new Stopwatch());
    CompletableFuture<Void> ready = plain.whenReady();
    frame();
    assertThat(ready).isCompleted();
  }

  @Test
  void elementWithNoListenerToCatchUpOnIsCalledInTheVeryNextPass() {
    class Leaver implements IGameCommandHandler<String>, IGameDestroyListener {
      @Override
      public Class<String> getCommandType() {
        return String.class;
      }

      @Override
      public void handle(String command) {
        journal.add(command);
      }

      @Override
      public void onDestroy() {}
    }
    loop.add(listener("slow").slow("pause", work()));
    loop.setChannelTickWhenPaused(DEFAULT, true);
    play();
    loop.pauseAsync();
    forget();
    loop.add(new Leaver());
    loop.add(actor("behind"));
    loop.send("handled");
    frame();
    heard("handled");
  }
}
