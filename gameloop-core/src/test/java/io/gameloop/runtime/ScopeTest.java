package io.gameloop.runtime;

import static io.gameloop.coroutine.Routine.delay;
import static io.gameloop.coroutine.Routine.frames;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.gameloop.ElementHandle;
import io.gameloop.GameScope;
import io.gameloop.IGameElement;
import io.gameloop.IGameScheduler;
import io.gameloop.Registration;
import io.gameloop.TimerHandle;
import io.gameloop.coroutine.CoroutineHandle;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

final class ScopeTest extends LoopFixture {
  private GameScope level;

  @BeforeEach
  void openLevel() {
    level = loop.openScope("level");
  }

  @Test
  void closingRemovesAllThatItOwnsAndNothingElse() {
    GameScope room = level.openScope("room");
    loop.add(actor("outside"));
    level.add(actor("A"));
    room.register(actor("B")).add();
    TimerHandle timer = level.every(ofMillis(10), note("timer"));
    CoroutineHandle coroutine = room.startCoroutine(delay(ofSeconds(1)));
    play();

    level.close();

    assertThat(journal.take().split(" "))
        .containsExactlyInAnyOrder("A.stop", "B.stop", "A.destroy", "B.destroy");
    assertThat(level.isClosed()).isTrue();
    assertThat(room.isClosed()).isTrue();
    assertThat(timer.isPending()).isFalse();
    assertThat(coroutine.whenFinished()).isCancelled();
    frame();
    heard("outside.tick");
  }

  @Test
  void closingStopsAndDestroysInReverseOrder() {
    level.register(listener("B")).low().add();
    level.register(listener("A")).high().add();
    play();
    level.close();
    heard("B.stop A.stop B.destroy A.destroy");
  }

  @Test
  void closingAChildLeavesItsParentOpen() {
    level.add(actor("A"));
    level.openScope("room").close();
    play();
    frame();
    heard("A.tick");
    assertThat(level.isClosed()).isFalse();
  }

  @Test
  void closeAsyncCompletesOnceStopWorkIsDone() {
    CompletableFuture<Void> save = work();
    level.openScope("room").add(listener("A").slow("stop", save));
    play();
    CompletableFuture<Void> closed = level.closeAsync();
    frame();
    assertThat(closed).isNotDone();
    finish(save);
    heard("A.stop A.destroy");
    assertThat(closed).isCompleted();
    assertThat(level.closeAsync()).isCompleted();
  }

  @Test
  void closeWaitsForStopWorkDoneElsewhere() {
    level.add(listener("A").on("stop", t -> t.waitFor(other.start(note("saved")))));
    play();
    level.close();
    heard("A.stop saved A.destroy");
  }

  @Test
  void closeInsideATickEndsTicksAtOnceAndDoesNotWait() {
    level.add(actor("A").on("tick", t -> level.close()));
    level.add(actor("B").slow("stop", work()));
    play();
    frame();
    assertThat(journal.take()).startsWith("A.tick B.stop");
  }

  @Test
  void closingEndsTheWaitForReadiness() {
    play();
    level.add(listener("A").slow("init", work()));
    CompletableFuture<Void> ready = level.whenReady();
    frame();
    level.close();
    assertThat(ready).isCancelled();
  }

  @Test
  void ownedResourceIsReturnedAndClosedOnce() {
    AutoCloseable resource = note("closed")::run;
    assertThat(level.own(resource)).isSameAs(resource);
    heardNothing();
    level.close();
    level.close();
    loop.close();
    heard("closed");
  }

  @Test
  void resourcesCloseInReverseAfterTheLastDestroy() {
    level.own((AutoCloseable) note("first")::run);
    level.add(listener("A"));
    level.own((AutoCloseable) note("second")::run);
    play();
    level.close();
    heard("A.stop A.destroy second first");
  }

  @Test
  void resourceGivenToAClosedScopeIsClosedAndRefused() {
    level.close();
    assertThatIllegalStateException()
        .isThrownBy(() -> level.own((AutoCloseable) note("closed")::run));
    heard("closed");
  }

  @Test
  void closeGivesUpOnStopWorkAtTheTimeout() {
    configure(config -> config.withCloseTimeout(ofMillis(30)));
    GameScope slow = loop.openScope("slow");
    slow.add(listener("A").slow("stop", work()));
    play();
    slow.close();
    heard("A.stop A.destroy");
    assertThat(log.warnings()).singleElement().asString().contains("slow", "onStopGame");
  }

  @Test
  void resourceThatFailsToCloseIsReportedAndSparesTheOthers() {
    level.own((AutoCloseable) note("closed")::run);
    level.own((AutoCloseable) this::explode);
    level.own((AutoCloseable) note("closed")::run);
    level.close();
    heard("closed closed");
    assertThat(takeOnlyError().cause()).isSameAs(boom);
  }

  @Test
  void closingTheLoopClosesItsScopes() {
    level.own((AutoCloseable) note("closed")::run);
    loop.close();
    heard("closed");
    assertThat(level.isClosed()).isTrue();
  }

  @Test
  void disablingWithholdsTicksButNotRenderingOrListeners() {
    level.openScope("room").add(new EveryPhase("A", journal));
    play();
    level.setEnabled(false);
    frame();
    loop.pauseAsync();
    loop.resumeAsync();
    heard("A.render A.pause A.resume");
    level.setEnabled(true);
    frame();
    heard("A.early A.fixed A.tick A.async A.late A.render");
  }

  @Test
  void whatIsAddedToADisabledScopeIsDisabledToo() {
    play();
    level.setEnabled(false);
    GameScope room = level.openScope("room");
    room.add(actor("A"));
    room.once(ofMillis(20), note("timer"));
    advance(5);
    heard("A.init A.start");
    level.setEnabled(true);
    advance(2);
    heard("A.tick A.tick timer");
  }

  @Test
  void childStaysDisabledWhenItsParentIsEnabled() {
    GameScope room = level.openScope("room");
    room.add(actor("A"));
    room.once(ofMillis(10), note("timer"));
    play();
    room.setEnabled(false);
    level.setEnabled(false);
    level.setEnabled(true);
    frame();
    heardNothing();
  }

  @Test
  void countsAndCancelsOnlyItsOwnAndItsChildrens() {
    GameScope room = level.openScope("room");
    for (IGameScheduler scheduler : List.of(loop, level, room)) {
      scheduler.once(ofSeconds(1), note("timer"));
      scheduler.startCoroutine(delay(ofSeconds(1)));
    }
    assertThat(Stream.of(loop, level, room).map(IGameScheduler::getScheduledCount))
        .containsExactly(6, 4, 2);
    level.cancelAll();
    assertThat(Stream.of(loop, level, room).map(IGameScheduler::getScheduledCount))
        .containsExactly(2, 0, 0);

    room.once(ofSeconds(1), note("timer"));
    loop.cancelAll();
    assertThat(room.getScheduledCount()).isZero();
  }

  @Test
  void containsOnlyItsOwnAndItsChildrens() {
    GameScope room = level.openScope("room");
    Listener a = listener("A");
    level.add(a);
    Listener b = listener("B");
    room.add(b);
    assertThat(Stream.of(loop, level, room).map(registry -> registry.contains(a)))
        .containsExactly(true, true, false);
    assertThat(Stream.of(loop, level, room).map(registry -> registry.contains(b)))
        .containsExactly(true, true, true);
    assertThat(loop.openScope("sibling").contains(a)).isFalse();
  }

  @Test
  void closedScopeRefusesAdditions() {
    Registration begun = level.register(listener("A"));
    level.close();
    assertThatIllegalStateException()
        .isThrownBy(() -> level.add(listener("B")))
        .withMessageContaining("level");
    assertThatIllegalStateException().isThrownBy(begun::add);
    assertThatIllegalStateException().isThrownBy(() -> level.openScope("room"));
    assertThatIllegalStateException().isThrownBy(() -> level.once(ofSeconds(1), note("timer")));
    assertThatIllegalStateException().isThrownBy(() -> level.startCoroutine(frames(1)));
  }

  @Test
  void openScopeRunsItsTasks() {
    level.execute(note("task"));
    CompletableFuture<String> answer = level.call(() -> "answer");
    loop.drain();
    heard("task");
    assertThat(answer).isCompletedWithValue("answer");
  }

  @Test
  void closedScopeDropsItsTasksAndCancelsTheirFutures() {
    loop.drain();
    level.execute(note("early"));
    CompletableFuture<String> queued = other.get(() -> level.call(() -> "queued"));
    level.closeAsync();
    level.execute(note("late"));
    CompletableFuture<String> late = level.call(() -> "late");
    loop.drain();
    heardNothing();
    assertThat(queued).isCancelled();
    assertThat(late).isCancelled();
  }

  @Test
  void scopeOpenedInADisabledOneIsDisabledToo() {
    level.setEnabled(false);
    level.openScope("room").add(actor("A"));
    frame();
    assertThat(journal.take()).doesNotContain("A.tick");
  }

  @Test
  void closingRemovesWhatIsLeftAfterOthersHaveGone() {
    List<ElementHandle> handles =
        IntStream.range(0, 4).mapToObj(i -> level.add(new IGameElement() {})).toList();
    loop.remove(handles.get(2));
    loop.remove(handles.get(1));
    level.close();
    assertThat(handles).noneMatch(ElementHandle::isRegistered);
  }

  @Test
  void cancelAllEndsCoroutinesOldestFirst() {
    CoroutineHandle gone = level.startCoroutine(delay(ofSeconds(1)));
    level.startCoroutine(delay(ofSeconds(1)).andFinally(note("older")));
    gone.stop();
    level.startCoroutine(delay(ofSeconds(1)).andFinally(note("younger")));
    level.cancelAll();
    heard("older younger");
  }

  @Test
  void refusedResourceThatFailsToCloseShowsInTheRefusal() {
    level.close();
    assertThatIllegalStateException()
        .isThrownBy(() -> level.own((AutoCloseable) this::explode))
        .withMessageContaining(level.toString())
        .satisfies(refusal -> assertThat(refusal).hasSuppressedException(boom));
    assertThat(level).hasToString("scope \"level\"");
  }
}
