package io.gameloop.diagnostics;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.runtime.CoroutineTools;
import io.gameloop.runtime.GameLoop;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** How the code behind a callback is named and found. */
public final class OriginTest extends TraceFixture {
  private static final String HERE = OriginTest.class.getName();
  private static final String SAMPLES = Samples.class.getName();

  /** Code of a game. Each test loads it afresh, since a class's origin is found only once. */
  public static final class Samples implements Function<GameLoop, Runnable> {
    @Override
    public Runnable apply(GameLoop loop) {
      loop.once(ofSeconds(1), () -> {});
      give(
          loop,
          new Runnable() {
            @Override
            public void run() {}
          });
      loop.call(() -> null);
      return new Named();
    }

    public static final class Named implements Runnable {
      @Override
      public void run() {}
    }
  }

  /** A helper that passes other classes' code on. */
  public static void give(GameLoop loop, Runnable action) {
    loop.once(ofSeconds(1), action);
  }

  @SuppressWarnings("unchecked")
  private Runnable runFreshSamples() throws ReflectiveOperationException {
    ClassLoader fresh =
        new ClassLoader(getClass().getClassLoader()) {
          @Override
          protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            Class<?> loaded =
                name.startsWith(SAMPLES) ? findLoadedClass(name) : super.loadClass(name, resolve);
            if (loaded != null) {
              return loaded;
            }
            try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
              byte[] bytes = in.readAllBytes();
              return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException e) {
              throw new ClassNotFoundException(name, e);
            }
          }
        };
    Object samples = fresh.loadClass(SAMPLES).getConstructor().newInstance();
    return ((Function<GameLoop, Runnable>) samples).apply(loop);
  }

  private static String placeIn(String method) {
    return Pattern.quote(method) + "\\(OriginTest\\.java:\\d+\\)";
  }

  @Test
  void lambdaAndAnonymousClassBelongToTheClassThatWroteThemThoughAHelperPassesThemOn()
      throws ReflectiveOperationException {
    runFreshSamples();
    assertThat(loop.snapshot().timers())
        .hasSize(2)
        .allSatisfy(
            row -> {
              assertThat(row.owner()).isEqualTo(SAMPLES);
              assertThat(row.origin().orElseThrow()).matches(placeIn(SAMPLES + ".apply"));
            });
  }

  @Test
  void namedClassIsItsOwnOwnerAndComesFromWhoeverFirstGaveItToALoop()
      throws ReflectiveOperationException {
    Runnable named = runFreshSamples();
    loop.cancelAll();
    give(loop, named);
    loop.once(ofSeconds(1), named);
    assertThat(loop.snapshot().timers())
        .hasSize(2)
        .allSatisfy(
            row -> {
              assertThat(row.owner()).isEqualTo(SAMPLES + "$Named");
              assertThat(row.origin().orElseThrow()).matches(placeIn(HERE + ".give"));
            });
  }

  @Test
  void externalCoroutineComesFromItsStarter() throws ReflectiveOperationException {
    CoroutineTools.start(loop, null, null, runFreshSamples().getClass(), () -> {});
    assertThat(loop.snapshot().coroutines().get(0).origin().orElseThrow())
        .matches(placeIn(HERE + ".externalCoroutineComesFromItsStarter"));
  }

  @Test
  void taskHasItsOrigin() throws ReflectiveOperationException {
    loop.setSystemTiming(true);
    loop.frame(FRAME);
    runFreshSamples();
    loop.frame(FRAME);
    assertThat(lastFrame().calls())
        .filteredOn(call -> call.kind() == TimedCall.Kind.TASK)
        .singleElement()
        .matches(call -> call.origin().orElseThrow().matches(placeIn(SAMPLES + ".apply")));
  }

  @Test
  void classOfTheJdkHasNoOriginSinceManyPlacesUseIt() {
    loop.once(ofSeconds(1), new FutureTask<>(() -> null));
    assertThat(loop.snapshot().timers().get(0).origin()).isEmpty();
  }

  @Test
  void filterFindsATimerByTheClassThatWroteIt() throws ReflectiveOperationException {
    runFreshSamples();
    loop.once(ofSeconds(1), new FutureTask<>(() -> null));
    assertThat(loop.snapshot("samples", 0, 9).timers()).hasSize(2);
  }
}
