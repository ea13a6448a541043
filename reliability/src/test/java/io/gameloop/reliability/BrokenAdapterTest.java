package io.gameloop.reliability;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.engine.GameEngine;
import io.gameloop.host.FixedRateAdapter;
import io.gameloop.host.FrameTarget;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.host.LoopPool;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.inject.GameRooms;
import io.gameloop.runtime.GameLoop;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class BrokenAdapterTest {
  private final Logbook log = new Logbook();
  private final Witness witness = new Witness();
  private final IllegalStateException noDisplay = new IllegalStateException("no display");
  private final AtomicReference<FrameTarget> kept = new AtomicReference<>();
  private final IUpdateAdapter failsToInitialize =
      target -> {
        kept.set(target);
        throw noDisplay;
      };
  @AutoClose private final GameLoop loop = new GameLoop(log.config());

  @Test
  void failureToInitializeReachesTheCallerAndLeavesTheLoopWithoutAnAdapter() {
    loop.add(witness);
    loop.setUpdateAdapter(FixedRateAdapter.hz(500));

    assertThatThrownBy(() -> loop.setUpdateAdapter(failsToInitialize)).isSameAs(noDisplay);

    loop.startAsync().join();
    kept.get().frame(1);
    kept.get().close();
    loop.step(2);
    assertThat(witness.ticks()).isEqualTo(2);
    loop.setUpdateAdapter(FixedRateAdapter.hz(500));
    witness.awaitMoreTicks();
  }

  @Test
  void adapterThatReturnsNoSubscriptionIsRefused() {
    assertThatThrownBy(() -> loop.setUpdateAdapter(target -> null))
        .hasMessageContaining("initialize returned null");

    assertThat(loop.stats().hasAdapter()).isFalse();
  }

  @Test
  void engineWhoseAdapterFailsToInitializeFailsItsStartAndCloses() {
    try (GameEngine engine = new GameEngine(log.config(), failsToInitialize)) {
      engine.loop().add(witness);

      assertThatThrownBy(engine.start()::join).rootCause().isSameAs(noDisplay);
    }
    assertThat(witness.heard()).isEqualTo("destroy");
  }

  @Test
  void roomOnAClosedPoolFailsToOpenAndTakesNoPlace() {
    LoopPool pool = new LoopPool(1);
    pool.close();
    try (GameRooms rooms =
        new GameRooms(
            pool.hz(20),
            1,
            log.config(),
            room ->
                GameLoopStarter.owning(new GameLoop(room.config()), room.adapter(), all -> {}))) {

      assertThatThrownBy(() -> rooms.open("arena")).rootCause().hasMessageContaining("is closed");

      Await.until("the room's place to be free", () -> rooms.size() == 0);
    }
  }

  @Test
  void adapterThatFailsToWakeOrDisconnectIsLoggedAndTheLoopCloses() {
    Runnable broken =
        () -> {
          throw noDisplay;
        };
    loop.add(witness);
    loop.setUpdateAdapter(
        target -> {
          kept.set(target);
          target.onWorkQueued(broken);
          return broken::run;
        });

    CompletableFuture<Void> closed = loop.closeAsync();
    kept.get().drain();

    assertThat(closed).isCompleted();
    assertThat(witness.heard()).isEqualTo("destroy");
    assertThat(log.text()).contains("failed when told of queued work", "failed to disconnect");
  }
}
