package io.gameloop.runtime;

import static io.gameloop.GameState.PAUSE;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.ElementHandle;
import io.gameloop.GameScope;
import io.gameloop.GameState;
import io.gameloop.IGameElement;
import io.gameloop.IGameLateTickable;
import io.gameloop.TimerHandle;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class LeavingTest extends LoopFixture {
  @ParameterizedTest
  @CsvSource({
    "OFF, A.destroy",
    "PLAY, A.stop A.destroy",
    "PAUSE, A.stop A.destroy",
    "STOP, A.destroy"
  })
  void hearsStopIfStartedThenDestroy(GameState state, String calls) {
    Actor a = actor("A");
    ElementHandle handle = loop.add(a);
    reach(state);
    loop.remove(handle);
    assertThat(handle.isRegistered()).isFalse();
    assertThat(loop.contains(a)).isFalse();
    frame();
    heard(calls);
  }

  @Test
  void ticksEndAtOnceAndListenersRunWhenThePassEnds() {
    Actor b = actor("B");
    loop.add(actor("A").on("tick", t -> loop.remove(b)));
    loop.add(b);
    loop.add(actor("C"));
    loop.add((IGameLateTickable) delta -> journal.add("late"));
    play();
    frame();
    heard("A.tick C.tick B.stop B.destroy late");
  }

  @Test
  void elementMayRemoveItselfWithoutItsNeighbourBeingSkipped() {
    Actor a = actor("A");
    loop.add(a.on("tick", t -> loop.remove(a)));
    loop.add(actor("B"));
    play();
    advance(2);
    heard("A.tick B.tick A.stop A.destroy B.tick");
  }

  @Test
  void destroyWaitsForStopWorkWhileFramesGoOn() {
    CompletableFuture<Void> save = work();
    ElementHandle a = loop.add(actor("A").slow("stop", save));
    loop.add(actor("B"));
    play();
    loop.remove(a);
    frame();
    heard("A.stop B.tick");
    finish(save);
    heard("A.destroy");
  }

  @Test
  void failedStopWorkIsReportedAndDestroyStillComes() {
    CompletableFuture<Void> save = work();
    ElementHandle a = loop.add(listener("A").slow("stop", save));
    play();
    loop.remove(a);
    frame();
    failWithBoom(save);
    heard("A.stop A.destroy");
    reportedBoom("onStopGame");
  }

  @Test
  void leavesEvenWhileATransitionWaits() {
    CompletableFuture<Void> fade = work();
    loop.add(listener("A").slow("pause", fade));
    ElementHandle b = loop.add(listener("B"));
    play();
    loop.pauseAsync();
    loop.remove(b);
    loop.drain();
    heard("A.pause B.stop B.destroy");
    finish(fade);
    heardNothing();
    assertThat(loop.getState()).isEqualTo(PAUSE);
  }

  @Test
  void waitForALeavingElementIsGivenUp() {
    Listener a = listener("A").slow("start", work());
    loop.add(a);
    loop.add(listener("B"));
    CompletableFuture<Void> start = loop.startAsync();
    forget();
    loop.remove(a);
    loop.drain();
    assertThat(start).isCompleted();
    assertThat(a.transitionOf("start").isCancelled()).isTrue();
    assertThat(journal.take().split(" "))
        .containsExactlyInAnyOrder("A.stop", "A.destroy", "B.start");
  }

  @Test
  void elementRemovedWhileItsStopIsAwaitedHearsStopOnce() {
    CompletableFuture<Void> save = work();
    ElementHandle a = loop.add(listener("A").slow("stop", save));
    play();
    CompletableFuture<Void> stop = loop.stopAsync();
    loop.remove(a);
    loop.drain();
    heard("A.stop");
    finish(save);
    heard("A.destroy");
    assertThat(stop).isCompleted();
  }

  @Test
  void elementRemovedByAnEarlierListenerHearsNoMoreOfThatTransition() {
    Listener b = listener("B");
    loop.add(listener("A").on("start", t -> loop.remove(b)));
    loop.add(b);
    loop.startAsync();
    loop.drain();
    heard("A.init B.init A.start B.destroy");
  }

  @Test
  void elementRemovedBeforeItCaughtUpHearsOnlyDestroy() {
    play();
    loop.remove(loop.add(actor("A")));
    frame();
    heard("A.destroy");
  }

  @Test
  void removingTwiceOrRemovingAStrangerDoesNothing() {
    Listener a = listener("A");
    ElementHandle handle = loop.add(a);
    play();
    loop.remove(handle);
    loop.remove(handle);
    loop.remove(a);
    loop.remove(listener("stranger"));
    loop.drain();
    heard("A.stop A.destroy");
  }

  @Test
  void handlesOfAnotherLoopAreStrangers() {
    try (GameLoop elsewhere = new GameLoop()) {
      ElementHandle element = elsewhere.add(listener("A"));
      TimerHandle timer = elsewhere.once(ofSeconds(1), note("timer"));
      loop.remove(element);
      loop.cancel(timer);
      loop.drain();
      assertThat(element.isRegistered()).isTrue();
      assertThat(timer.isPending()).isTrue();
    }
  }

  @Test
  void oldHandleDoesNotRemoveTheElementAddedAgain() {
    Listener a = listener("A");
    ElementHandle old = loop.add(a);
    loop.remove(old);
    ElementHandle current = loop.add(a);
    loop.remove(old);
    assertThat(old.isRegistered()).isFalse();
    assertThat(current.isRegistered()).isTrue();
  }

  @Test
  void elementRemovedAndAddedInOnePassIsDestroyedBeforeItsNewInit() {
    Actor a = actor("A");
    a.onFirst(
        "tick",
        t -> {
          loop.remove(a);
          loop.add(a);
        });
    loop.add(a);
    play();
    advance(2);
    heard("A.tick A.stop A.destroy A.init A.start A.tick");
  }

  @Test
  void newInitWaitsForTheStopWorkOfTheOldLife() {
    CompletableFuture<Void> save = work();
    Listener a = actor("A").slow("stop", save);
    loop.add(a);
    play();
    loop.remove(a);
    loop.add(a);
    frame();
    loop.restartAsync();
    frame();
    heard("A.stop");
    finish(save);
    frame();
    heard("A.destroy A.init A.start A.tick");
  }

  @Test
  void thoseRemovedInOnePassLeaveInReverseOfTheirRules() {
    play();
    Listener late = new Listener("late", journal) {};
    Actor early = actor("early");
    loop.add(late);
    loop.add(early);
    frame();
    forget();
    loop.execute(
        () -> {
          loop.register(new IGameElement() {}).after(Actor.class).before(late.getClass()).add();
          loop.remove(early);
          loop.remove(late);
        });
    loop.drain();
    heard("late.stop early.stop late.destroy early.destroy");
  }

  @Test
  void stayThatEndsWhileItWaitsForTheLastOneStillLetsItsScopeClose() {
    CompletableFuture<Void> save = work();
    Listener a = listener("A").slow("stop", save);
    loop.add(a);
    play();
    loop.remove(a);
    GameScope level = loop.openScope("level");
    level.add(a);
    CompletableFuture<Void> closed = level.closeAsync();
    assertThat(closed).isNotDone();
    finish(save);
    heard("A.stop A.destroy A.destroy");
    assertThat(closed).isCompleted();
  }

  @Test
  void scopesTimeoutEndsTheWaitForAnEarlierStayOfItsElement() {
    configure(config -> config.withCloseTimeout(ofMillis(1)));
    Listener a = listener("A").slow("stop", work());
    loop.add(a);
    play();
    loop.remove(a);
    GameScope level = loop.openScope("level");
    level.add(a);
    level.close();
    heard("A.stop A.destroy A.destroy");
  }

  @Test
  void thoseRemovedOneByOneInAPassLeaveInReverseOrder() {
    List<ElementHandle> handles = Stream.of("A", "B", "C").map(n -> loop.add(listener(n))).toList();
    play();
    loop.execute(() -> IntStream.of(1, 0, 2).mapToObj(handles::get).forEach(loop::remove));
    loop.drain();
    heard("C.stop B.stop A.stop C.destroy B.destroy A.destroy");
  }
}
