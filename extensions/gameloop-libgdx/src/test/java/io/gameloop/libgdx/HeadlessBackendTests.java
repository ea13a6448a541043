package io.gameloop.libgdx;

import static java.time.Duration.ofMillis;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.backends.headless.HeadlessApplicationConfiguration;
import io.gameloop.GameState;
import io.gameloop.IGameStoppedListener;
import io.gameloop.PauseReason;
import io.gameloop.coroutine.Routine;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class HeadlessBackendTests {
  private final Recorder recorder = new Recorder();
  private GameLoop loop = new GameLoop();
  private Application app;
  private Thread renderThread;

  @AfterEach
  void exit() throws InterruptedException {
    app.exit();
    renderThread.join();
  }

  @Test
  void aGameLivesAndEndsOnTheRenderThread() throws Exception {
    launch(new GdxAdapter(loop));
    recorder.deltas.take();
    assertThat(loop.isLoopThread()).isFalse();

    exit();

    assertThat(recorder.heard).containsExactly("start", "stop", "destroy");
    assertThat(recorder.threads).containsExactly(renderThread);
    assertThat(loop.getState()).isEqualTo(GameState.DESTROYED);
  }

  @Test
  void pauseAndResumeMapToFocusInPlace() throws Exception {
    GdxAdapter host = new GdxAdapter(loop);
    launch(host);
    recorder.deltas.take();

    assertThat(post(host::pause).thenApply(done -> loop.getPauseReasons()).get())
        .containsExactly(PauseReason.FOCUS);
    assertThat(post(host::resume).thenApply(done -> loop.getState()).get())
        .isEqualTo(GameState.PLAY);
  }

  @Test
  void aRestartWhilePausedPausesAgain() throws Exception {
    GdxAdapter host = new GdxAdapter(loop);
    launch(host);
    post(host::pause).get();

    loop.restartAsync().get();

    assertThat(loop.call(loop::getPauseReasons).get()).containsExactly(PauseReason.FOCUS);
  }

  @Test
  void aStallIsClampedToAQuarterOfASecond() throws Exception {
    launch(new GdxAdapter(loop));

    assertThat(deltaAfterStall(300)).isEqualTo(0.25f);
    assertThat(loop.stats().droppedFrames()).isGreaterThanOrEqualTo(3);
  }

  @Test
  void deltasCloseToAWholeNumberOfTimestepsAreSmoothed() throws Exception {
    loop = new GameLoop(GameLoopConfig.defaults().withFixedRate(200));
    launch(new GdxAdapter(loop));

    for (int exactInARow = 0; exactInARow < 3; ) {
      exactInARow = recorder.deltas.take() == 0.005f ? exactInARow + 1 : 0;
    }

    assertThat(loop.stats().fixedSteps()).isGreaterThanOrEqualTo(3);
  }

  @Test
  void theClampCanBeSet() throws Exception {
    launch(new GdxAdapter(loop, ofMillis(40)));

    assertThat(deltaAfterStall(60)).isEqualTo(0.04f);
  }

  @Test
  void disposeSuppliesTheFramesThatStopWorkNeeds() throws Exception {
    Routine fade =
        Routine.sequence(Routine.frames(3), Routine.action(() -> recorder.heard.add("faded")));
    loop.add((IGameStoppedListener) transition -> transition.waitFor(fade));
    launch(new GdxAdapter(loop));
    recorder.deltas.take();

    exit();

    assertThat(recorder.heard).containsExactly("start", "stop", "faded", "destroy");
  }

  @Test
  void disposeGivesUpOnStopWorkAtTheCloseTimeout() throws Exception {
    GameLoopConfig config = GameLoopConfig.defaults().withCloseTimeout(ofMillis(100));
    loop = new GameLoop(config.withLogger((level, message, cause) -> {}));
    loop.add((IGameStoppedListener) transition -> transition.waitFor(new CompletableFuture<>()));
    launch(new GdxAdapter(loop));
    recorder.deltas.take();

    exit();

    assertThat(recorder.heard).endsWith("destroy");
  }

  @Test
  void disposeInsideAFrameDoesNotHang() throws Exception {
    GdxAdapter host = new GdxAdapter(loop);
    launch(host);

    loop.once(ofMillis(1), host::dispose);

    loop.whenDestroyed().get();
    assertThat(recorder.heard).containsExactly("start", "stop", "destroy");
  }

  @Test
  void anAdapterRunsOneLoopAndNoneOnceDisposed() throws Exception {
    GdxAdapter host = new GdxAdapter(loop);
    launch(host);

    try (GameLoop second = new GameLoop()) {
      assertThatIllegalStateException()
          .isThrownBy(() -> second.setUpdateAdapter(host))
          .withMessageContaining("already runs a loop");
    }
    exit();
    try (GameLoop third = new GameLoop()) {
      assertThatIllegalStateException()
          .isThrownBy(() -> third.setUpdateAdapter(host))
          .withMessageContaining("has been disposed");
    }
  }

  private void launch(GdxAdapter host) throws Exception {
    loop.add(recorder);
    loop.setUpdateAdapter(host);
    loop.startAsync();
    HeadlessApplicationConfiguration config = new HeadlessApplicationConfiguration();
    config.updatesPerSecond = 200;
    app = new HeadlessApplication(host, config);
    post(() -> renderThread = Thread.currentThread()).get();
  }

  private float deltaAfterStall(long millis) throws Exception {
    recorder.deltas.take();
    post(() -> {
          new CompletableFuture<>().completeOnTimeout(null, millis, MILLISECONDS).join();
          recorder.deltas.clear();
        })
        .get();
    return recorder.deltas.take();
  }

  private CompletableFuture<Void> post(Runnable work) {
    return CompletableFuture.runAsync(work, app::postRunnable);
  }
}
