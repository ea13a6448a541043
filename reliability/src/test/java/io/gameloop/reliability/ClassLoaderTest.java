package io.gameloop.reliability;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GameScope;
import io.gameloop.IGameElement;
import io.gameloop.IUpdateable;
import io.gameloop.runtime.GameLoop;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClassLoaderTest {
  @Test
  void libraryUnloadsWhileTheThreadThatUsedItLivesOn() throws Exception {
    // A fresh JVM, since the JDK starts some threads only once, in the loader that first needs one.
    // Newer JDKs also hold it softly for a while, which the option ends at each collection.
    List<String> options = List.of("-XX:SoftRefLRUPolicyMSPerMB=0");
    try (ChildJvm jvm = new ChildJvm(Container.class, options)) {
      assertThat(jvm.exitCode()).as(jvm.err()).isZero();
      assertThat(jvm.out()).contains("played", "unloaded");
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void modUnloadsWhileTheLoopThatRanItLivesOn(boolean namedInARule) throws Exception {
    Remains remains = new Remains();
    try (GameLoop loop = new GameLoop(new Logbook().config())) {
      loop.add(new Witness());
      loop.startAsync().join();

      runMod(loop, namedInARule, remains);
      loop.step(1);

      assertThat(loop.stats().errors()).isPositive();
      remains.assertCollected();
    }
  }

  private static void runMod(GameLoop loop, boolean namedInARule, Remains remains)
      throws Exception {
    URL[] tests = {locationOf(Mod.class)};
    ClassLoader hidingTheMod =
        new ClassLoader(Mod.class.getClassLoader()) {
          @Override
          protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (name.startsWith(Mod.class.getName())) {
              throw new ClassNotFoundException(name);
            }
            return super.loadClass(name, resolve);
          }
        };
    try (URLClassLoader loader = remains.watch(new URLClassLoader(tests, hidingTheMod));
        GameScope scope = loop.openScope("mod")) {
      Object mod = loader.loadClass(Mod.class.getName()).getConstructor().newInstance();
      assertThat(mod.getClass().getClassLoader()).isSameAs(loader);
      scope.add((IGameElement) mod);
      loop.register((IUpdateable) () -> {}).after(Witness.class).add();
      if (namedInARule) {
        scope.register(new Witness()).after(mod.getClass()).add();
      }
      loop.setSystemTiming(true);
      loop.send(mod);
      loop.step(3);
    }
  }

  private static URL locationOf(Class<?> type) {
    return type.getProtectionDomain().getCodeSource().getLocation();
  }

  /**
   * Deploys the library and an application in a loader of their own, as a servlet container does.
   */
  static final class Container {
    public static void main(String[] args) throws Exception {
      Remains remains = new Remains();
      deploy(remains);
      remains.assertCollected();
      remains.assertNoNewThreads();
      System.out.println("unloaded");
    }

    private static void deploy(Remains remains) throws Exception {
      URL[] path = {locationOf(GameLoop.class), locationOf(Application.class)};
      Thread thread = Thread.currentThread();
      try (URLClassLoader loader = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
        thread.setContextClassLoader(remains.watch(loader));
        Class<?> application = loader.loadClass(Application.class.getName());
        ((Runnable) application.getConstructor().newInstance()).run();
      } finally {
        thread.setContextClassLoader(ClassLoader.getSystemClassLoader());
      }
    }
  }
}
