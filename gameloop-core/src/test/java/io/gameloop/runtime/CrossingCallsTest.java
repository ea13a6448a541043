package io.gameloop.runtime;

import static io.gameloop.coroutine.Routine.action;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.gameloop.ElementHandle;
import io.gameloop.GameScope;
import io.gameloop.IGameTickable;
import io.gameloop.TimerHandle;
import io.gameloop.coroutine.CoroutineHandle;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Calls from another thread that are still queued when a later call meets them. */
final class CrossingCallsTest extends LoopFixture {
  private final Actor a = actor("A");

  @BeforeEach
  void becomeTheLoopThread() {
    play();
    loop.drain();
  }

  @Test
  void addingTwiceGivesOneHandle() {
    assertThat(other.get(() -> loop.add(a))).isSameAs(other.get(() -> loop.add(a)));
  }

  @Test
  void addingWhatIsPresentGivesItsHandle() {
    ElementHandle handle = loop.add(a);
    assertThat(other.get(() -> loop.add(a))).isSameAs(handle);
  }

  @Test
  void removingAnElementWithdrawsItsQueuedAdd() {
    other.run(
        () -> {
          loop.execute(note("task"));
          loop.add(a);
          loop.execute(note("task"));
          loop.remove(a);
          loop.remove(actor("stranger"));
        });
    frame();
    heard("task task");
  }

  @Test
  void addAfterAQueuedRemovalIsANewStay() {
    ElementHandle first = loop.add(a);
    frame();
    forget();
    other.run(() -> loop.remove(a));
    ElementHandle second = other.get(() -> loop.add(a));
    frame();
    heard("A.stop A.destroy A.init A.start A.tick");
    assertThat(first.isRegistered()).isFalse();
    assertThat(second.isRegistered()).isTrue();
  }

  @Test
  void handleOfAnAddThatHasRunIsNotGivenOutAgainAfterItsScopeClosed() {
    GameScope level = loop.openScope("level");
    ElementHandle first = other.get(() -> level.add(a));
    frame();
    level.close();
    ElementHandle second = other.get(() -> loop.add(a));
    frame();
    assertThat(first.isRegistered()).isFalse();
    assertThat(second.isRegistered()).isTrue();
  }

  @Test
  void allThatIsQueuedForAScopeEndsIfItClosesFirst() {
    GameScope level = loop.openScope("level");
    ElementHandle element = other.get(() -> level.add(a));
    GameScope child = other.get(() -> level.openScope("child"));
    CoroutineHandle coroutine = other.get(() -> level.startCoroutine(action(note("never"))));
    other.run(() -> level.own(() -> journal.add("resource")));
    level.close();
    frame();
    heard("A.destroy resource");
    assertThat(element.isRegistered()).isFalse();
    assertThat(child.isClosed()).isTrue();
    assertThat(coroutine.whenFinished()).isCancelled();
  }

  @Test
  void timerCancelledFromAnotherThreadInMidFrameDoesNotFire() {
    TimerHandle timer = loop.once(ofMillis(5), note("timer"));
    loop.add((IGameTickable) delta -> other.run(() -> loop.cancel(timer)));
    frame();
    heardNothing();
    assertThat(timer.isPending()).isFalse();
  }

  @Test
  void queueKeepsItsOrderAsItGrowsWhileWrappedRound() {
    List<Integer> ran = new ArrayList<>();
    int sent = 0;
    for (int burst : new int[] {3, 3, 9, 1, 70, 5}) {
      for (int i = 0; i < burst; i++) {
        int serial = sent++;
        loop.execute(() -> ran.add(serial));
      }
      loop.drain();
    }
    assertThat(ran).isEqualTo(IntStream.range(0, sent).boxed().toList());
  }

  @Test
  void threadThatBecomesTheHostDoesNotOvertakeItsOwnQueuedCalls() {
    HandAdapter host = new HandAdapter();
    host.hostThread = other.thread();
    loop.onSubStateChanged(journal::add);
    other.run(() -> loop.setSubState("first"));
    loop.setUpdateAdapter(host);
    other.run(() -> loop.setSubState("second"));
    heard("first second");
    host.hostThread = Thread.currentThread();
  }

  @Test
  void fullQueueRefusesAScopesTaskToo() {
    configure(config -> config.withQueueCapacity(1));
    GameScope level = loop.openScope("level");
    level.execute(note("task"));
    assertThatExceptionOfType(RejectedExecutionException.class)
        .isThrownBy(() -> level.execute(note("refused")));
  }

  @Test
  void callsAfterTheStopWorkAreRunOnlyFromInsideTheClose() {
    GameScope level = loop.openScope("level");
    List<CompletableFuture<String>> calls = new ArrayList<>();
    loop.add(listener("B").on("destroy", t -> other.run(() -> level.execute(note("dropped")))));
    loop.execute(() -> calls.add(loop.call(() -> "inside")));
    loop.close();
    assertThat(calls.get(0)).isCompletedWithValue("inside");
    assertThat(journal.take()).doesNotContain("dropped");
  }

  @Test
  void handleOfAQueuedAddFollowsTheStayThatTheElementHasByThen() {
    play();
    frame();
    Actor actor = actor("A");
    loop.add(actor);
    ElementHandle queued = other.get(() -> loop.add(actor));
    loop.remove(actor);
    frame();
    assertThat(queued.isRegistered()).isTrue();
    loop.remove(queued);
    assertThat(loop.contains(actor)).isFalse();
  }
}
