package io.gameloop.runtime;

import static io.gameloop.GameLoopChannels.UI;
import static io.gameloop.GameState.OFF;
import static io.gameloop.GameState.PAUSE;
import static io.gameloop.PauseReason.MENU;
import static io.gameloop.coroutine.Routine.action;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.ElementHandle;
import io.gameloop.GameLoopException;
import io.gameloop.GameScope;
import io.gameloop.TimerHandle;
import io.gameloop.coroutine.CoroutineHandle;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

final class QueueTest extends LoopFixture {
  @BeforeEach
  void becomeTheLoopThread() {
    loop.drain();
  }

  @Test
  void callsFromAnotherThreadJoinOneQueueInOrder() {
    journalStates();
    loop.onSubStateChanged(journal::add);
    other.run(
        () -> {
          loop.execute(note("first"));
          loop.add(listener("A"));
          loop.startAsync();
          loop.setSubState("Boss");
          loop.call(() -> loop.pauseAsync());
          loop.execute(note("last"));
        });
    heardNothing();
    loop.drain();
    heard("first A.init A.start PLAY Boss A.pause PAUSE last");
  }

  @Test
  void gettersShowOnlyWhatTheLoopHasDone() {
    Listener a = listener("A");
    Supplier<List<Object>> getters =
        () ->
            List.of(
                loop.getState(),
                loop.isInitialized(),
                loop.getPauseReasons(),
                loop.getSubState(),
                loop.getTimeScale(),
                loop.getChannelTimeScale(UI),
                loop.contains(a),
                loop.getScheduledCount());
    other.run(
        () -> {
          loop.add(a);
          loop.startAsync();
          loop.pauseFor(MENU);
          loop.setSubState("Boss");
          loop.setTimeScale(2);
          loop.setChannelTimeScale(UI, 3);
          loop.once(ofSeconds(1), note("timer"));
        });
    assertThat(other.get(getters)).containsExactly(OFF, false, Set.of(), "", 1f, 1f, false, 0);
    loop.drain();
    assertThat(other.get(getters))
        .containsExactly(PAUSE, true, Set.of(MENU), "Boss", 2f, 3f, true, 1);
  }

  @Test
  void removalFromAnotherThreadWaitsForTheNextFrame() {
    Actor b = actor("B");
    loop.add(actor("A").onFirst("tick", t -> other.run(() -> loop.remove(b))));
    loop.add(b);
    play();
    frame();
    heard("A.tick B.tick");
    frame();
    heard("B.stop B.destroy A.tick");
  }

  @Test
  void removingOrCancellingAHandleWithdrawsItsQueuedCall() {
    play();
    ElementHandle element = other.get(() -> loop.add(actor("A")));
    TimerHandle timer = other.get(() -> loop.once(Duration.ZERO, note("timer")));
    CoroutineHandle coroutine = other.get(() -> loop.startCoroutine(action(note("coroutine"))));
    loop.remove(element);
    loop.cancel(timer);
    coroutine.stop();
    advance(2);
    heardNothing();
    assertThat(element.isRegistered()).isFalse();
    assertThat(timer.isPending()).isFalse();
    assertThat(coroutine.whenFinished()).isCancelled();
  }

  @Test
  void handlesMadeOnAnotherThreadWorkOnceTheQueueHasRun() {
    Actor a = actor("A");
    GameScope level = other.get(() -> loop.openScope("level"));
    ElementHandle first = other.get(() -> level.add(a));
    ElementHandle again = other.get(() -> level.add(a));
    other.run(() -> first.setEnabled(false));
    loop.startAsync();
    frame();
    heard("A.init A.start");
    assertThat(again.isRegistered()).isTrue();
    other.run(() -> loop.remove(again));
    frame();
    heard("A.stop A.destroy");
    assertThat(first.isRegistered()).isFalse();
  }

  @Test
  void queuedAddReportsACycle() {
    loop.register(listener("A")).before(Listener.class).add();
    ElementHandle handle =
        other.get(() -> loop.register(listener("B")).before(Listener.class).add());
    loop.drain();
    assertThat(takeOnlyError().cause()).isInstanceOf(GameLoopException.class);
    assertThat(handle.isRegistered()).isFalse();
  }

  @Test
  void executeQueuesEvenOnTheLoopThreadAndAFrameRunsOnlyWhatCameBeforeIt() {
    loop.execute(() -> loop.execute(note("task")));
    frame();
    heardNothing();
    frame();
    heard("task");
  }

  @Test
  void drainTooRunsOnlyWhatCameBeforeIt() {
    loop.execute(() -> loop.execute(note("task")));
    loop.drain();
    heardNothing();
    loop.drain();
    heard("task");
  }

  @Test
  void callRunsInPlaceOnTheLoopThreadAndQueuesFromAnother() {
    assertThat(loop.call(() -> 1)).isCompletedWithValue(1);
    CompletableFuture<Thread> queued = other.get(() -> loop.call(Thread::currentThread));
    assertThat(queued).isNotDone();
    loop.drain();
    assertThat(queued).isCompletedWithValue(Thread.currentThread());
  }

  @Test
  void failureOfACallGoesToItsFutureAlone() {
    IOException failure = new IOException("disk");
    Callable<Void> task =
        () -> {
          throw failure;
        };
    CompletableFuture<Void> queued = other.get(() -> loop.call(task));
    loop.drain();
    assertThat(failureOf(queued)).isSameAs(failure);
    assertThat(failureOf(loop.call(task))).isSameAs(failure);
    assertThat(log.lines()).isEmpty();
  }
}
