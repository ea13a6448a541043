package io.gameloop.libgdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.utils.GdxRuntimeException;
import io.gameloop.GameState;
import io.gameloop.IGameRenderable;
import io.gameloop.IGameStartedListener;
import io.gameloop.IGameTickable;
import io.gameloop.PauseReason;
import io.gameloop.coroutine.Routine;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Games that are built in {@code create}, and errors that end the application. */
@Timeout(60)
class BuildingAndFailingTests {
  private static final GameLoopConfig QUIET =
      GameLoopConfig.defaults().withLogger((level, message, cause) -> {});

  private final RuntimeException boom = new IllegalStateException("boom");
  private final Recorder recorder = new Recorder();
  private final GameLoop loop = new GameLoop(QUIET);

  /** Completes with what libGDX's main loop threw, or with null if it returned. */
  private final CompletableFuture<Throwable> ended = new CompletableFuture<>();

  private HeadlessApplication app;

  @AfterEach
  void exit() throws Exception {
    app.exit();
    ended.get();
  }

  @Test
  void aLoopIsBuiltOnceAndRunsOnTheRenderThread() throws Exception {
    AtomicInteger builds = new AtomicInteger();
    GdxAdapter host =
        new GdxAdapter(
            () -> {
              builds.incrementAndGet();
              recorder.threads.add(Thread.currentThread());
              loop.add(recorder);
              return loop;
            });
    launch(host);
    recorder.deltas.take();

    CompletableFuture.runAsync(host::create, app::postRunnable).get();
    CompletableFuture.runAsync(host::pause, app::postRunnable).get();
    assertThat(loop.getPauseReasons()).containsExactly(PauseReason.FOCUS);
    exit();

    assertThat(ended.get()).isNull();
    assertThat(builds).hasValue(1);
    assertThat(recorder.heard).containsExactly("start", "stop", "destroy");
    assertThat(recorder.threads).hasSize(1).doesNotContain(Thread.currentThread());
  }

  @Test
  void aContainerIsBuiltOnTheRenderThreadAndItsStartGetsFrames() throws Exception {
    IGameStartedListener fade = transition -> transition.waitFor(Routine.frames(3));
    launch(
        new GdxAdapter(
            adapter ->
                GameLoopStarter.owning(
                    loop,
                    adapter,
                    found -> {
                      recorder.threads.add(Thread.currentThread());
                      found.singleton("", recorder);
                      found.singleton("", fade);
                    })));
    recorder.deltas.take();

    exit();

    assertThat(recorder.heard).containsExactly("start", "stop", "destroy");
    assertThat(recorder.threads).hasSize(1).doesNotContain(Thread.currentThread());
  }

  @Test
  void aContainerThatCannotBuildItsSystemsEndsTheApplication() throws Exception {
    launch(new GdxAdapter(adapter -> GameLoopStarter.owning(loop, adapter, found -> explode())));

    assertThat(ended.get()).isSameAs(boom);
  }

  @Test
  void aBuiltLoopThatCannotStartEndsTheApplication() throws Exception {
    loop.add((IGameStartedListener) transition -> explode());
    launch(new GdxAdapter(() -> loop));

    assertThat(ended.get()).isSameAs(boom);
    assertThat(loop.getState()).isEqualTo(GameState.DESTROYED);
  }

  @Test
  void aContainerThatDoesNotBindTheAdapterIsRefused() throws Exception {
    launch(new GdxAdapter(adapter -> GameLoopStarter.owning(loop, null, found -> {})));

    assertThat(ended.get()).hasMessageContaining("Bind the factory's argument");
    assertThat(loop.getState()).isEqualTo(GameState.DESTROYED);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void failFastClosesTheGameAndThrowsTheFirstError(boolean throwOnErrors) throws Exception {
    GameLoop game = new GameLoop(QUIET.withThrowOnErrors(throwOnErrors));
    game.add(recorder);
    game.add((IGameTickable) deltaTime -> explode());

    launch(new GdxAdapter(() -> game).failFast());

    assertThat(ended.get()).isSameAs(boom);
    assertThat(game.stats().errors()).isEqualTo(1);
    assertThat(recorder.heard).containsExactly("start", "stop", "destroy");
  }

  @Test
  void failFastCoversAFailedStartAndWrapsACheckedCause() throws Exception {
    IOException missing = new IOException("no atlas");
    loop.add(
        (IGameStartedListener)
            transition -> transition.waitFor(CompletableFuture.failedFuture(missing)));

    launchAndStart(new GdxAdapter(loop).failFast());

    assertThat(ended.get()).isInstanceOf(GdxRuntimeException.class).hasCause(missing);
  }

  @Test
  void failFastCoversAnOutOfMemoryError() throws Exception {
    OutOfMemoryError full = new OutOfMemoryError("planted");
    loop.add(
        (IGameRenderable)
            alpha -> {
              throw full;
            });

    launchAndStart(new GdxAdapter(loop).failFast());

    assertThat(ended.get()).isSameAs(full);
  }

  @Test
  void withoutFailFastFramesContinue() throws Exception {
    Semaphore errors = new Semaphore(0);
    loop.onError(error -> errors.release());
    loop.add((IGameRenderable) alpha -> explode());
    launchAndStart(new GdxAdapter(loop));

    errors.acquire(3);
    exit();

    assertThat(ended.get()).isNull();
  }

  private void explode() {
    throw boom;
  }

  private void launchAndStart(GdxAdapter host) {
    loop.setUpdateAdapter(host);
    loop.startAsync();
    launch(host);
  }

  private void launch(GdxAdapter host) {
    app =
        new HeadlessApplication(host) {
          @Override
          protected void mainLoop() {
            try {
              super.mainLoop();
              ended.complete(null);
            } catch (Throwable thrown) {
              ended.complete(thrown);
            }
          }
        };
  }
}
