package io.gameloop.reliability;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.coroutine.Routine;
import io.gameloop.host.FixedRateAdapter;
import io.gameloop.host.LoopPool;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.junitpioneer.jupiter.SetSystemProperty;

/** Callbacks and work that do not finish. Each is let go in the end, so no thread is left. */
@SetSystemProperty(key = "io.gameloop.patienceMillis", value = "50")
class StuckTest {
  private final Logbook log = new Logbook();
  private final GameLoopConfig config = log.config().withCloseTimeout(Duration.ofMillis(50));
  private final CompletableFuture<Void> stuck = new CompletableFuture<>();
  private final CompletableFuture<Void> letGo = new CompletableFuture<>();
  private final Witness culprit = new Witness();
  private final Witness bystander = new Witness();
  private GameLoop loop;

  @BeforeEach
  void makeLoop() {
    loop = new GameLoop(config);
    loop.add(culprit);
    loop.add(bystander);
  }

  @AfterEach
  void closeLoop() {
    letGo.complete(null);
    loop.closeAsync().join();
  }

  @Test
  void startWorkThatNeverFinishesIsNamedWhileFramesGoOnAndCloseCancelsIt() {
    culprit.hearing("start", start -> start.waitFor(letGo));
    CompletableFuture<Void> started = start();
    log.await("Witness.onStartGame gave to waitFor");
    long frame = loop.getFrameIndex();
    Await.until("another frame", () -> loop.getFrameIndex() > frame);

    loop.closeAsync().join();

    assertThat(started).isCancelled();
    assertThat(culprit.heard()).isEqualTo("init start stop destroy");
    assertThat(bystander.heard()).isEqualTo("init destroy");
  }

  @Test
  void stopWorkThatNeverFinishesIsGivenUpAtTheCloseTimeout() {
    bystander.hearing("stop", stop -> stop.waitFor(letGo));
    start().join();

    loop.closeAsync().join();

    assertThat(log.text())
        .contains("Witness.onStopGame, which outlasted the close timeout of 50 ms");
    assertThat(culprit.heard()).isEqualTo("init start stop destroy");
  }

  @ParameterizedTest
  @ValueSource(strings = {"tick", "start"})
  void closeLogsTheStuckStackAndReturnsAndTheLoopClosesIfItComesFree(String callback) {
    culprit.on(callback, this::blockTheLoop);
    start();
    stuck.join();

    loop.close();

    assertThat(log.text()).containsSubsequence("loop thread is stuck", "StuckTest.blockTheLoop");
    assertThat(culprit.heard()).isEqualTo("init start");
    letGo.complete(null);
    loop.whenDestroyed().join();
    assertThat(culprit.heard()).isEqualTo("init start stop destroy");
  }

  @Test
  void closeLogsTheStackOfAStuckScriptRatherThanTheThreadThatWaitsForIt() {
    start().join();
    loop.startCoroutine(Routine.script(co -> blockTheLoop()));
    stuck.join();

    loop.close();

    assertThat(log.text())
        .contains("has kept its turn")
        .containsPattern("loop thread is stuck.\nThread \"[^\"]*-script\"");
  }

  @Test
  @SetSystemProperty(key = "io.gameloop.patienceMillis", value = "3600000")
  void closeKeepsToItsTimeoutWhenAListenerIsStuckBeforeAnyFrame() {
    culprit.on("start", this::blockTheLoop);
    new Thread(loop::startAsync).start();
    stuck.join();

    loop.close();

    assertThat(log.text()).containsSubsequence("loop thread is stuck", "StuckTest.blockTheLoop");
  }

  @Test
  void closeRunsTheListenersItselfWhenTheHostSuppliesNoFrames() {
    loop.startAsync().join();
    loop.setUpdateAdapter(target -> () -> {});

    loop.close();

    assertThat(culprit.heard()).isEqualTo("init start stop destroy");
  }

  @Test
  void stuckRoomLeavesItsNeighbourTickingAndThePoolClosable() {
    LoopPool pool = new LoopPool(2);
    GameLoop neighbour = new GameLoop(config);
    Witness witness = new Witness();
    neighbour.add(witness);
    culprit.on("tick", this::blockTheLoop);
    for (GameLoop room : List.of(loop, neighbour)) {
      room.setUpdateAdapter(pool.hz(500));
      room.startAsync();
    }
    stuck.join();
    witness.awaitMoreTicks();

    pool.close();

    assertThat(witness.heard()).isEqualTo("init start stop destroy");
    assertThat(log.text()).contains("StuckTest.blockTheLoop");
  }

  private CompletableFuture<Void> start() {
    loop.setUpdateAdapter(FixedRateAdapter.hz(500));
    return loop.startAsync();
  }

  private void blockTheLoop() {
    stuck.complete(null);
    letGo.join();
  }
}
