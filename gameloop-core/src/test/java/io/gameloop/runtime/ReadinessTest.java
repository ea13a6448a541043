package io.gameloop.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.ElementHandle;
import io.gameloop.GameLoopChannels;
import io.gameloop.GameLoopPriority;
import io.gameloop.GameScope;
import io.gameloop.IGameInitListener;
import io.gameloop.IGameTickable;
import io.gameloop.Transition;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a scope's {@code whenReady} waits for, and what it remembers. */
final class ReadinessTest extends LoopFixture {
  private GameScope level;

  @BeforeEach
  void openLevelInARunningGame() {
    play();
    level = loop.openScope("level");
  }

  private IGameTickable ticker(String name) {
    return delta -> journal.add(name + ".tick");
  }

  @Test
  void elementWithoutListenersIsReadyAtTheNextDrain() {
    level.add(ticker("plain"));
    CompletableFuture<Void> ready = level.whenReady();
    assertThat(ready).isNotDone();
    loop.drain();
    assertThat(ready).isCompleted();
  }

  @Test
  void elementWithoutListenersWaitsForItsOwnScopesBatchAlone() {
    CompletableFuture<Void> load = work();
    level.add(ticker("inside"));
    level.add(listener("slow").slow("init", load));
    loop.add(ticker("outside"));
    frame();
    heard("slow.init outside.tick");
    finish(load);
    frame();
    heard("slow.start inside.tick outside.tick");
  }

  @Test
  void failureIsKeptForWhoeverAsksLater() {
    level.add(listener("A").failing("init", boom));
    frame();
    reportedBoom("onInit");
    level.add(listener("B"));
    frame();
    assertThat(failureOf(level.whenReady())).isSameAs(boom);
    assertThat(failureOf(level.whenReady())).isSameAs(boom);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void newElementsGiveAFreshStartOnceTheFailureWasHeardOf(boolean askedBefore) {
    level.add(listener("A").failing("init", boom));
    CompletableFuture<Void> early = askedBefore ? level.whenReady() : null;
    frame();
    assertThat(failureOf(askedBefore ? early : level.whenReady())).isSameAs(boom);
    reportedBoom("onInit");
    level.add(listener("B"));
    frame();
    assertThat(level.whenReady()).isCompleted();
  }

  @Test
  void leaverIsNoLongerWaitedFor() {
    ElementHandle slow = level.add(listener("A").slow("init", work()));
    CompletableFuture<Void> ready = level.whenReady();
    frame();
    loop.remove(slow);
    assertThat(ready).isCompleted();
  }

  @Test
  void elementsThatComeAndGoBetweenFramesDoNotTakeTheOthersAlong() {
    level.add(listener("A"));
    for (int i = 0; i < 10; i++) {
      loop.remove(level.add(ticker("gone")));
    }
    frame();
    heard("A.init A.start");
  }

  @Test
  void newcomersCatchUpByTheirRules() {
    level.add(listener("A"));
    level.register(new Listener("B", journal) {}).before(Actor.class).add();
    level.add(actor("C"), GameLoopChannels.DEFAULT, GameLoopPriority.HIGH);
    loop.drain();
    heard("A.init B.init C.init A.start B.start C.start");
  }

  @Test
  void joinerWhoseStartIsCutShortByAStopIsReadyInTheStoppedGame() {
    level.add(listener("A").slow("start", work()));
    CompletableFuture<Void> ready = level.whenReady();
    frame();
    loop.stopAsync();
    loop.drain();
    heard("A.init A.start A.stop");
    assertThat(ready).isCompleted();
  }

  @Test
  void slowJoinerIsStillCancelledAfterManyOtherBatchesHaveEnded() {
    Listener slow = listener("A").slow("init", work());
    level.add(slow);
    for (int i = 0; i < 5; i++) {
      loop.add(listener("quick"));
      frame();
    }
    loop.stopAsync();
    assertThat(slow.transitionOf("init").isCancelled()).isTrue();
  }

  @Test
  void endlessChainOfJoinersLetsTheDrainEnd() {
    AtomicInteger joined = new AtomicInteger();
    class Link implements IGameInitListener {
      @Override
      public void onInit(Transition transition) {
        if (joined.incrementAndGet() <= 10_000) {
          level.add(new Link());
        }
      }
    }
    level.add(new Link());
    loop.drain();
    assertThat(joined).hasValue(10_000);
    loop.drain();
    assertThat(joined).hasValue(10_001);
  }

  @Test
  void scopeOfADestroyedLoopIsNeverReady() {
    frame();
    loop.close();
    assertThat(level.whenReady()).isCancelled();
    assertThat(other.get(level::whenReady)).isCancelled();
  }
}
