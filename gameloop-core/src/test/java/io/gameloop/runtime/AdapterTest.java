package io.gameloop.runtime;

import static io.gameloop.GameState.DESTROYED;
import static io.gameloop.GameState.OFF;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofNanos;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.GamePhase;
import io.gameloop.IGameInitListener;
import io.gameloop.TimerHandle;
import io.gameloop.host.FixedRateAdapter;
import io.gameloop.host.LoopPool;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

final class AdapterTest extends LoopFixture {
  private final HandAdapter host = new HandAdapter();

  @AfterEach
  void letTheTestThreadCloseTheLoop() {
    host.hostThread = Thread.currentThread();
  }

  @Test
  void adapterIsConnectedAtOnceAndToldTheLoopsName() {
    configure(config -> config.withName("arena"));
    loop.setUpdateAdapter(host);
    assertThat(host.target.name()).isEqualTo("arena");
    loop.execute(note("task"));
    host.target.drain();
    heard("task");
    host.frame();
    assertThat(loop.getFrameIndex()).isOne();
  }

  @Test
  void previousAdapterIsDisconnectedAndThenIgnored() {
    HandAdapter previous = new HandAdapter();
    loop.setUpdateAdapter(previous);
    loop.setUpdateAdapter(host);
    loop.execute(note("task"));
    previous.frame();
    previous.target.drain();
    previous.target.close();
    assertThat(previous.disconnections).isOne();
    assertThat(host.disconnections).isZero();
    heardNothing();
    host.frame();
    heard("task");
    assertThat(loop.getState()).isEqualTo(OFF);
  }

  @Test
  void framesOfTwoAdaptersNeverOverlap() {
    HandAdapter previous = new HandAdapter();
    AtomicReference<CompletableFuture<Void>> next = new AtomicReference<>();
    loop.hook(GamePhase.RENDER, "end", () -> journal.add("end" + loop.getFrameIndex()));
    loop.setUpdateAdapter(previous);
    loop.execute(
        () -> {
          loop.setUpdateAdapter(host);
          next.set(other.startAndLetBlock(host::frame));
        });
    previous.frame();
    OtherThread.await(next.get());
    assertThat(journal.take()).startsWith("end1");
  }

  @Test
  void hostThatSuppliesFramesOnDemandIsWokenByQueuedWork() {
    CompletableFuture<Void> load = work();
    loop.add((IGameInitListener) t -> t.waitFor(load));
    loop.setUpdateAdapter(host);
    host.target.onWorkQueued(note("wake"));
    loop.startAsync();
    heard("wake");
    host.target.drain();
    forget();
    load.complete(null);
    heard("wake");
  }

  @Test
  void hostThatGoesAwayClosesTheLoopWithoutWaitingForItsOwnFrames() {
    configure(config -> config.withCloseTimeout(ofDays(1)));
    loop.add(listener("A"));
    play();
    loop.setUpdateAdapter(host);
    host.frame();
    host.target.close();
    heard("A.stop A.destroy");
    assertThat(loop.whenDestroyed()).isCompleted();
    assertThat(host.disconnections).isOne();
  }

  @Test
  void whatLeavesAFrameDestroysTheLoopAndNeverReachesTheAdapter() {
    configure(config -> config.withThrowOnErrors(true));
    loop.add(actor("A").failing("tick", boom));
    play();
    loop.setUpdateAdapter(host);
    host.frame();
    heard("A.tick A.stop A.destroy");
    assertThat(loop.getState()).isEqualTo(DESTROYED);
    assertThat(failureOf(loop.whenDestroyed())).isSameAs(boom);
    reportedBoom("tick");
  }

  @Test
  void failureDestroysOneLoopOfAPoolAlone() {
    configure(config -> config.withThrowOnErrors(true));
    loop.execute(this::explode);
    try (GameLoop neighbour = new GameLoop()) {
      try (LoopPool pool = new LoopPool(1)) {
        neighbour.setUpdateAdapter(pool.hz(500));
        loop.setUpdateAdapter(pool.hz(500));
        assertThatThrownBy(loop.whenDestroyed()::join).hasCause(boom);
        assertThat(neighbour.call(neighbour::getState).join()).isEqualTo(OFF);
      }
      assertThat(neighbour.getState()).isEqualTo(DESTROYED);
    }
    reportedBoom("task");
  }

  @Test
  void failingTimerDoesNotKillARealLoopThread() {
    TimerHandle finished = loop.once(ofMillis(1), () -> {});
    loop.once(
        ofMillis(5),
        () -> {
          loop.cancel(finished);
          explode();
        });
    loop.once(ofMillis(100), loop::close);
    play();
    loop.setUpdateAdapter(FixedRateAdapter.hz(1000));
    loop.whenDestroyed().join();
    assertThat(loop.getFrameIndex()).isEqualTo(100);
    reportedBoom("timer");
  }

  @Test
  void negativeDeltaIsReportedAndCountsAsNone() {
    loop.once(ofNanos(1), note("timer"));
    play();
    loop.setUpdateAdapter(host);
    host.target.frame(0);
    assertThat(takeErrors()).isEmpty();
    host.target.frame(-5);
    assertThat(takeOnlyError().cause()).hasMessageContaining("-5");
    assertThat(loop.getFrameIndex()).isEqualTo(2);
    heardNothing();
  }

  @Test
  void adapterThatIsReplacedBeforeItHasInitializedIsDisconnected() {
    loop.setUpdateAdapter(
        target -> {
          loop.setUpdateAdapter(host);
          return () -> journal.add("disconnected");
        });
    heard("disconnected");
  }

  @Test
  void failureToDisconnectIsLogged() {
    loop.setUpdateAdapter(target -> this::explode);
    loop.setUpdateAdapter(host);
    assertThat(log.text()).contains("failed to disconnect", "boom");
  }

  @Test
  void whatLeavesADrainDestroysTheLoopThoughItsListenersFailToo() {
    configure(config -> config.withThrowOnErrors(true));
    loop.add(listener("A").on("stop", t -> loop.execute(this::explode)));
    play();
    loop.setUpdateAdapter(host);
    loop.execute(this::explode);
    host.target.drain();
    heard("A.stop A.destroy");
    assertThat(failureOf(loop.whenDestroyed())).isSameAs(boom);
    assertThat(takeErrors()).hasSize(2);
    assertThat(log.text()).contains("this left a frame").doesNotContain("failed again");
  }

  @Test
  void closeWaitsForTheEndOfTheLoopsOwnThread() {
    loop.setUpdateAdapter(FixedRateAdapter.hz(1000));
    Thread thread = loop.call(Thread::currentThread).join();
    loop.close();
    assertThat(thread.isAlive()).isFalse();
  }
}
