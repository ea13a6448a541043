package io.gameloop.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;
import static org.lwjgl.glfw.GLFW.glfwPollEvents;
import static org.lwjgl.glfw.GLFW.glfwSetWindowShouldClose;
import static org.lwjgl.glfw.GLFW.glfwSwapBuffers;
import static org.lwjgl.glfw.GLFW.glfwTerminate;
import static org.lwjgl.glfw.GLFW.glfwWindowShouldClose;
import static org.lwjgl.system.MemoryUtil.NULL;

import io.gameloop.IGameRenderable;
import io.gameloop.host.FrameStopwatch;
import io.gameloop.runtime.GameLoop;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11;

/** A real OpenGL window. Holds the LWJGL sample of docs/hosts.md. */
@EnabledOnOs(
    value = OS.LINUX,
    architectures = "amd64",
    disabledReason = "The POM names only this platform's native libraries.")
@EnabledIfEnvironmentVariable(
    named = "DISPLAY",
    matches = ".+",
    disabledReason = "There is no display. Try xvfb-run.")
class LwjglTest {
  private final GameLoop loop = new GameLoop();
  private long window;

  @BeforeEach
  void openWindow() {
    assertThat(glfwInit()).isTrue();
    window = glfwCreateWindow(64, 64, "Game", NULL, NULL);
    assertThat(window).isNotEqualTo(NULL);
    glfwMakeContextCurrent(window);
    GL.createCapabilities();
  }

  @AfterEach
  void closeWindow() {
    glfwTerminate();
  }

  private void play() {
    FrameStopwatch stopwatch = new FrameStopwatch(FrameStopwatch.DEFAULT_MAX_DELTA);
    loop.startAsync();
    while (!glfwWindowShouldClose(window)) {
      glfwPollEvents();
      loop.frame(stopwatch.lap());
      glfwSwapBuffers(window);
    }
    loop.close(); // before the window goes, so that systems can free what they have in OpenGL
  }

  @Test
  void systemsDrawOnTheWindowsThreadUntilItCloses() {
    Recorder recorder = new Recorder();
    float[] pixel = new float[3];
    loop.add(recorder);
    loop.add(
        (IGameRenderable)
            alpha -> {
              GL11.glClearColor(0, 0, 1, 1);
              GL11.glClear(GL11.GL_COLOR_BUFFER_BIT);
              GL11.glReadPixels(0, 0, 1, 1, GL11.GL_RGB, GL11.GL_FLOAT, pixel);
            });
    recorder.tickedThreeTimes.thenRun(() -> glfwSetWindowShouldClose(window, true));

    play();

    assertThat(pixel).containsExactly(0, 0, 1);
    assertThat(recorder.deltas).hasSize(3);
    assertThat(recorder.deltas.get(2)).isPositive();
    assertThat(recorder.heard).containsExactly("start", "stop", "destroy");
    assertThat(recorder.threads).containsExactly(Thread.currentThread().getName());
  }
}
