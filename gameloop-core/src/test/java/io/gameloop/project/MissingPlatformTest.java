package io.gameloop.project;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.IGameTickable;
import io.gameloop.coroutine.Routine;
import io.gameloop.engine.GameEngine;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;

/** Runs a game whose class loader hides the parts of Java that Android lacks. */
class MissingPlatformTest {
  private static final List<String> HIDDEN =
      List.of(
          "jdk.jfr.",
          "java.lang.System$Logger",
          "java.lang.Thread$Builder",
          "java.lang.ModuleLayer",
          "java.lang.ClassValue",
          "java.lang.invoke.VarHandle");

  private final Set<String> loaded = ConcurrentHashMap.newKeySet();

  @Test
  void gameRunsLogsAndScriptsWithoutThem() throws Exception {
    List<String> logged = new ArrayList<>();
    Logger logger = Logger.getLogger("io.gameloop");
    Handler handler = handlerFor(logged);
    logger.addHandler(handler);
    try (URLClassLoader loader = hidingLoader()) {
      Callable<?> game =
          (Callable<?>) loader.loadClass(Game.class.getName()).getConstructor().newInstance();

      assertThat(game.call()).isEqualTo(List.of("tick", "script on java.lang.Thread", "tick"));
    } finally {
      logger.removeHandler(handler);
    }
    assertThat(logged).singleElement().asString().contains("SEVERE", "failed in task");
    assertThat(loaded)
        .contains("JulLogger", "ScriptThread", "FrameMonitor")
        .doesNotContain("SystemLogger", "VirtualThreads", "JfrRecorder");
  }

  private URLClassLoader hidingLoader() {
    URL[] path = {location(GameLoop.class), location(Game.class)};
    return new URLClassLoader(path, ClassLoader.getPlatformClassLoader()) {
      @Override
      protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (HIDDEN.stream().anyMatch(name::startsWith)) {
          throw new ClassNotFoundException(name);
        }
        loaded.add(name.substring(name.lastIndexOf('.') + 1));
        return super.loadClass(name, resolve);
      }
    };
  }

  private static URL location(Class<?> type) {
    return type.getProtectionDomain().getCodeSource().getLocation();
  }

  private static Handler handlerFor(List<String> lines) {
    return new Handler() {
      @Override
      public void publish(LogRecord line) {
        lines.add(line.getLevel() + " " + line.getMessage());
      }

      @Override
      public void flush() {}

      @Override
      public void close() {}
    };
  }

  public static final class Game implements Callable<List<String>> {
    @Override
    public List<String> call() {
      List<String> calls = new ArrayList<>();
      try (GameEngine engine = new GameEngine(GameLoopConfig.defaults(), IUpdateAdapter.MANUAL)) {
        GameLoop loop = engine.loop();
        loop.add((IGameTickable) delta -> calls.add("tick"));
        engine.start().join();
        loop.startCoroutine(
            Routine.script(
                co -> {
                  co.await(Routine.frames(1));
                  calls.add("script on " + Thread.currentThread().getClass().getName());
                }));
        loop.execute(
            () -> {
              throw new IllegalStateException("planted");
            });
        loop.step(2);
      }
      return calls;
    }
  }
}
