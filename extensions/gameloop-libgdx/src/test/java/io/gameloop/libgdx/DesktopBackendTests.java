package io.gameloop.libgdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.utils.ScreenUtils;
import io.gameloop.GamePhase;
import io.gameloop.IGameDestroyListener;
import io.gameloop.IGameRenderable;
import io.gameloop.runtime.GameLoop;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** A real OpenGL window. Holds the libGDX sample of docs/hosts.md. */
@Timeout(90)
@EnabledOnOs(value = OS.LINUX, disabledReason = "Elsewhere a window may need the main thread.")
@EnabledIfEnvironmentVariable(
    named = "DISPLAY",
    matches = ".+",
    disabledReason = "There is no display. Try xvfb-run.")
class DesktopBackendTests {
  private final GameLoop loop = new GameLoop();
  private final Recorder recorder = new Recorder();
  private CompletableFuture<Void> application;

  @AfterEach
  void exit() throws Exception {
    if (!application.isDone()) {
      Gdx.app.exit();
      application.get();
    }
  }

  private void play(Lwjgl3ApplicationConfiguration config) {
    GdxAdapter host = new GdxAdapter(loop).failFast();
    loop.setUpdateAdapter(host);
    loop.add((IGameRenderable) alpha -> ScreenUtils.clear(Color.BLUE));
    loop.startAsync(); // runs on the render thread, once there is one
    new Lwjgl3Application(host, config);
  }

  @Test
  void systemsHaveOpenGlFromRenderToDestroy() throws Exception {
    CompletableFuture<Integer> pixel = new CompletableFuture<>();
    CompletableFuture<String> versionOnDestroy = new CompletableFuture<>();
    loop.hook(GamePhase.RENDER, "read back", () -> pixel.complete(firstPixel()));
    loop.add(
        (IGameDestroyListener)
            () -> versionOnDestroy.complete(Gdx.gl.glGetString(GL20.GL_VERSION)));
    launch();

    assertThat(pixel.get()).isEqualTo(Color.rgba8888(Color.BLUE));
    exit();

    assertThat(versionOnDestroy.getNow(null)).isNotBlank();
    assertThat(recorder.heard).containsExactly("start", "stop", "destroy");
    assertThat(recorder.threads).hasSize(1);
  }

  @Test
  void withoutContinuousRenderingQueuedWorkBringsAFrame() throws Exception {
    Semaphore frames = new Semaphore(0);
    loop.hook(GamePhase.RENDER, "count", frames::release);
    launch();
    loop.execute(() -> Gdx.graphics.setContinuousRendering(false));
    // Ends only if frames do stop: the adapter must not keep asking for them.
    while (frames.tryAcquire(300, TimeUnit.MILLISECONDS)) {
      frames.drainPermits();
    }

    long dropped = loop.stats().droppedFrames();

    assertThat(loop.call(() -> Gdx.graphics.isContinuousRendering()).get()).isFalse();

    assertThat(frames.tryAcquire(30, TimeUnit.SECONDS)).isTrue();
    assertThat(loop.stats().droppedFrames()).as("frames dropped while idle").isEqualTo(dropped);
  }

  /** Draws with a batch, which cannot be created before there is an OpenGL context. */
  private static final class Painter implements IGameRenderable, IGameDestroyListener {
    private final SpriteBatch batch = new SpriteBatch();

    @Override
    public void render(float alpha) {
      batch.begin();
      draw();
      batch.end();
    }

    private void draw() {
      throw new IllegalArgumentException("no such sprite");
    }

    @Override
    public void onDestroy() {
      batch.dispose();
    }
  }

  private static GameLoop newGame() {
    GameLoop loop = new GameLoop();
    loop.add(new Painter()); // creates a SpriteBatch
    return loop;
  }

  private static void playBuiltInCreate(Lwjgl3ApplicationConfiguration config) {
    new Lwjgl3Application(new GdxAdapter(() -> newGame()).failFast(), config);
  }

  @Test
  void aGameBuiltInCreateHasOpenGlAndEndsOnItsFirstError() {
    application =
        CompletableFuture.runAsync(
            () -> playBuiltInCreate(smallWindow()), work -> new Thread(work).start());

    assertThatThrownBy(application::get).hasRootCauseMessage("no such sprite");
  }

  private static Lwjgl3ApplicationConfiguration smallWindow() {
    Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
    config.setWindowedMode(64, 64);
    config.setForegroundFPS(60);
    config.disableAudio(true);
    return config;
  }

  private void launch() throws Exception {
    Lwjgl3ApplicationConfiguration config = smallWindow();
    CompletableFuture<Void> started = new CompletableFuture<>();
    loop.add(recorder);
    loop.onStateChanged(state -> started.complete(null));
    application = CompletableFuture.runAsync(() -> play(config), work -> new Thread(work).start());
    CompletableFuture.anyOf(started, application).get();
  }

  private static int firstPixel() {
    Pixmap pixmap = Pixmap.createFromFrameBuffer(0, 0, 1, 1);
    int pixel = pixmap.getPixel(0, 0);
    pixmap.dispose();
    return pixel;
  }
}
