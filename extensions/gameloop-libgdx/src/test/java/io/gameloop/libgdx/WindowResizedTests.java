package io.gameloop.libgdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.utils.viewport.ScreenViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import io.gameloop.IGameEvents;
import io.gameloop.PauseReason;
import io.gameloop.Transition;
import io.gameloop.engine.IGameScene;
import io.gameloop.engine.SceneManager;
import io.gameloop.runtime.GameLoop;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Resizes a real window. Holds the sample of docs/hosts.md on following its size. */
@Timeout(60)
@EnabledOnOs(value = OS.LINUX, disabledReason = "Elsewhere a window may need the main thread.")
@EnabledIfEnvironmentVariable(
    named = "DISPLAY",
    matches = ".+",
    disabledReason = "There is no display. Try xvfb-run.")
class WindowResizedTests {
  private final GameLoop loop = new GameLoop();
  private final GdxAdapter host = new GdxAdapter(() -> loop).failFast();
  private final BlockingQueue<WindowResized> sizes = new LinkedBlockingQueue<>();
  private CompletableFuture<Void> application;

  record Level(IGameEvents loop, Viewport viewport) implements IGameScene {
    @Override
    public void onEnter(Transition transition) {
      fit(WindowResized.current());
      transition.scope().own(loop.subscribe(WindowResized.class, this::fit));
    }

    private void fit(WindowResized size) {
      viewport.update(size.width(), size.height(), true);
    }
  }

  @AfterEach
  void exit() throws Exception {
    if (application != null) {
      Gdx.app.exit();
      application.get();
    }
  }

  @Test
  void aListenerHearsEachSizeOnTheRenderThreadEvenInAPause() throws Exception {
    BlockingQueue<Boolean> onRenderThread = new LinkedBlockingQueue<>();
    loop.subscribe(WindowResized.class, size -> onRenderThread.add(host.isHostThread()));
    launch();

    resizeTo(120, 80);
    loop.pauseFor(PauseReason.FOCUS);
    resizeTo(90, 100);

    assertThat(onRenderThread).containsExactly(true, true, true);
  }

  @Test
  void aSceneThatEntersLaterFollowsTheSizeUnderAMenuAndUntilItLeaves() throws Exception {
    SceneManager scenes = SceneManager.of(loop);
    launch();
    Viewport viewport = new ScreenViewport();
    resizeTo(120, 80);

    scenes.push(new Level(loop, viewport)).get();
    assertThat(sizeOf(viewport)).isEqualTo(new WindowResized(120, 80));

    scenes.push(menu -> {}).get();
    resizeTo(90, 100);
    assertThat(sizeOf(viewport)).isEqualTo(new WindowResized(90, 100));

    scenes.popAll().get();
    resizeTo(70, 50);
    assertThat(sizeOf(viewport)).isEqualTo(new WindowResized(90, 100));
  }

  /** Only some platforms report this size for a minimized window, so the test reports it. */
  @Test
  void aSizeOfZeroIsNotPublished() throws Exception {
    launch();

    loop.execute(() -> host.resize(0, 0));
    loop.execute(() -> host.resize(64, 0));
    loop.execute(() -> host.resize(0, 48));

    resizeTo(120, 80);
  }

  @Test
  void askingForTheSizeBeforeThereIsAWindowNamesTheRemedy() {
    Gdx.graphics = null; // as it is in a JVM that has run no application

    assertThatIllegalStateException()
        .isThrownBy(WindowResized::current)
        .withMessageContainingAll("no libGDX window", "onEnter");
  }

  private void launch() throws Exception {
    Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
    config.setWindowedMode(64, 48);
    config.setForegroundFPS(60);
    config.disableAudio(true);
    loop.subscribe(WindowResized.class, sizes::add);
    application =
        CompletableFuture.runAsync(
            () -> new Lwjgl3Application(host, config), work -> new Thread(work).start());
    assertThat(sizes.take()).isEqualTo(new WindowResized(64, 48));
  }

  /** Resizes the window, and checks that the next event has that size. */
  private void resizeTo(int width, int height) throws InterruptedException {
    loop.execute(() -> Gdx.graphics.setWindowedMode(width, height));
    assertThat(sizes.take()).isEqualTo(new WindowResized(width, height));
  }

  private WindowResized sizeOf(Viewport viewport) throws Exception {
    return loop.call(() -> new WindowResized(viewport.getScreenWidth(), viewport.getScreenHeight()))
        .get();
  }
}
