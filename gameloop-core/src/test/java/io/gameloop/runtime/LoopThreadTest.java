package io.gameloop.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.gameloop.GamePhase;
import io.gameloop.IGameLoop;
import io.gameloop.host.IUpdateAdapter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

final class LoopThreadTest extends LoopFixture {
  private void refusesToBeDriven() {
    assertThatIllegalStateException().isThrownBy(this::frame);
    assertThatIllegalStateException().isThrownBy(() -> loop.step(1));
    assertThatIllegalStateException().isThrownBy(loop::drain);
    journal.add("refused");
  }

  @Test
  void anyThreadIsTheLoopThreadUntilOneDrivesIt() {
    Listener a = listener("A");
    assertThat(other.get(loop::isLoopThread)).isTrue();
    assertThat(other.get(() -> loop.add(a).isRegistered())).isTrue();
    assertThat(loop.isLoopThread()).isTrue();
    assertThat(loop.startAsync()).isCompleted();
    heard("A.init A.start");
  }

  @Test
  void workerThatEndsSomeWorkBeforeTheFirstFrameIsNotHandedTheListeners() {
    CompletableFuture<Void> load = work();
    loop.add(listener("A").slow("init", load));
    loop.startAsync();
    other.run(() -> load.complete(null));
    heard("A.init");
    frame();
    heard("A.start");
  }

  @Test
  void lastThreadToDriveIsTheLoopThread() {
    for (Runnable drive : List.<Runnable>of(this::frame, () -> loop.step(1), loop::drain)) {
      other.run(drive);
      assertThat(loop.isLoopThread()).isFalse();
      assertThat(other.get(loop::isLoopThread)).isTrue();
      drive.run();
      assertThat(loop.isLoopThread()).isTrue();
      assertThat(other.get(loop::isLoopThread)).isFalse();
    }
  }

  @Test
  void underAnAdapterOnlyTheHostThreadIsTheLoopThreadBetweenFrames() {
    HandAdapter host = new HandAdapter();
    loop.hook(GamePhase.TICK, "check", () -> journal.add("inside:" + loop.isLoopThread()));
    loop.setUpdateAdapter(host);
    host.frame();
    heard("inside:true");
    assertThat(loop.isLoopThread()).isFalse();

    host.hostThread = Thread.currentThread();
    assertThat(loop.isLoopThread()).isTrue();
    assertThat(loop.startAsync()).isCompleted();
    assertThat(other.get(loop::isLoopThread)).isFalse();
  }

  @Test
  void takingTheAdapterAwayForgetsWhoDroveBeforeIt() {
    frame();
    loop.setUpdateAdapter(new HandAdapter());
    loop.setUpdateAdapter(IUpdateAdapter.MANUAL);
    assertThat(other.get(loop::isLoopThread)).isTrue();
  }

  @Test
  void loopCannotBeDrivenFromItsOwnCallbacks() {
    loop.add(actor("A").on("start", t -> refusesToBeDriven()).on("tick", t -> refusesToBeDriven()));
    loop.startAsync();
    frame();
    heard("A.init A.start refused A.tick refused");
  }

  @Test
  void loopCannotBeDrivenDuringAnotherThreadsFrame() {
    loop.execute(() -> other.run(this::refusesToBeDriven));
    frame();
    heard("refused");
  }

  @Test
  void loopCannotBeDrivenUnderAnAdapter() {
    loop.setUpdateAdapter(new HandAdapter());
    refusesToBeDriven();
    loop.setUpdateAdapter(IUpdateAdapter.MANUAL);
    frame();
    assertThat(loop.getFrameIndex()).isOne();
  }

  @Test
  void activeLoopIsTheInnermostWhoseCallbackThisThreadIsIn() {
    List<Optional<IGameLoop>> seen = new ArrayList<>();
    Runnable look = () -> seen.add(GameLoop.active());
    try (GameLoop inner = new GameLoop()) {
      inner.execute(look);
      loop.execute(
          () -> {
            look.run();
            inner.step(1);
            look.run();
            other.run(look);
          });
      frame();
      look.run();
      assertThat(seen.stream().map(active -> active.orElse(null)))
          .containsExactly(loop, inner, loop, null, null);
    }
  }

  @Test
  void listenerRunInPlaceSeesItsLoopAsActive() {
    loop.add(listener("A").on("init", t -> assertThat(GameLoop.active()).containsSame(loop)));
    assertThat(loop.initializeAsync()).isCompleted();
  }
}
