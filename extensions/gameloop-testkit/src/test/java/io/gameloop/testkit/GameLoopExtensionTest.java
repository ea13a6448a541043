package io.gameloop.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Timeout.ThreadMode.SEPARATE_THREAD;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import io.gameloop.GameState;
import io.gameloop.IGameDestroyListener;
import io.gameloop.IGameLoop;
import io.gameloop.IGameTickable;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.testkit.engine.EngineTestKit;

/** Runs small test classes in a JUnit engine of their own, to see how they end. */
class GameLoopExtensionTest {
  private static final String INNER = "run by GameLoopExtensionTest";
  private static final RuntimeException BOOM = new IllegalStateException("boom");
  private static final GameLoopConfig QUIET =
      GameLoopConfig.defaults().withName("quiet").withLogger((level, message, cause) -> {});
  private static final List<IGameLoop> seen = new ArrayList<>();

  @BeforeEach
  void forget() {
    seen.clear();
  }

  @Test
  void eachTestSharesOneFreshLoopWithItsSetUpAndItIsClosedAfterwards() {
    assertThat(failuresOf(TwoTests.class)).isEmpty();

    assertThat(seen).hasSize(4).allMatch(loop -> loop.getState() == GameState.DESTROYED);
    assertThat(seen.get(0)).isSameAs(seen.get(1)).isNotSameAs(seen.get(2));
  }

  @Test
  void aReportedErrorFailsTheTestEvenDuringTheClose() {
    assertThat(failuresOf(Throwing.class))
        .hasSize(2)
        .allSatisfy(failure -> assertThat(failure).hasCause(BOOM));
  }

  @Test
  void aDrivenLoopIsWatchedAndLeftOpen() {
    assertThat(failuresOf(Contained.class))
        .singleElement()
        .satisfies(failure -> assertThat(failure).hasCause(BOOM));

    assertThat(seen.get(0).getState()).isEqualTo(GameState.PLAY);
  }

  @Test
  void misuseIsExplained() {
    assertThat(failuresOf(NeverInjected.class).get(0)).hasMessageContaining("must hold a GameLoop");
    assertThat(failuresOf(InConstructor.class).get(0)).hasMessageContaining("@BeforeEach");
    assertThat(failuresOf(Twice.class).get(0)).hasMessageContaining("registered twice");
  }

  @Test
  void eachMethodIsTheLoopThreadThoughATimeoutRunsItOnAThreadOfItsOwn() {
    assertThat(failuresOf(OnSeparateThreads.class)).isEmpty();

    assertThat(seen).hasSize(3).allMatch(loop -> loop.getState() == GameState.DESTROYED);
  }

  static List<Throwable> failuresOf(Class<?> tests) {
    return EngineTestKit.engine("junit-jupiter")
        .configurationParameter("junit.jupiter.conditions.deactivate", "*DisabledCondition")
        .selectors(selectClass(tests))
        .execute()
        .allEvents()
        .failed()
        .map(event -> event.getRequiredPayload(TestExecutionResult.class).getThrowable().get())
        .toList();
  }

  private static void boom() {
    throw BOOM;
  }

  @Disabled(INNER)
  @GameLoopTest
  static class TwoTests {
    @BeforeEach
    void setUp(IGameLoop loop) {
      seen.add(loop);
    }

    @Test
    void first(TestLoop game) {
      seen.add(game.loop());
    }

    @Test
    void second(GameLoop loop) {
      seen.add(loop);
    }
  }

  @Disabled(INNER)
  static class Throwing {
    @RegisterExtension final GameLoopExtension extension = new GameLoopExtension(QUIET);

    @Test
    void inATick(TestLoop game) {
      assertThat(game.loop().getConfig().getName()).isEqualTo("quiet");
      game.loop().add((IGameTickable) deltaTime -> boom());
      game.start().advanceFrames(1);
    }

    @Test
    void inTheClose(IGameLoop loop) {
      loop.add((IGameDestroyListener) GameLoopExtensionTest::boom);
    }
  }

  @Disabled(INNER)
  @GameLoopTest
  static class Contained {
    @Driven private final GameLoop loop = new GameLoop(QUIET);

    @Test
    void failsInATick(TestLoop game) {
      seen.add(loop);
      loop.add((IGameTickable) deltaTime -> boom());
      game.start().advanceFrames(1);
    }
  }

  @Disabled(INNER)
  @GameLoopTest
  static class NeverInjected {
    @Driven GameLoop loop;

    @Test
    void neverRuns() {}
  }

  @Disabled(INNER)
  @GameLoopTest
  static class InConstructor {
    InConstructor(TestLoop game) {}

    @Test
    void neverRuns() {}
  }

  @Disabled(INNER)
  @GameLoopTest
  static class Twice {
    @RegisterExtension final GameLoopExtension extension = new GameLoopExtension(QUIET);

    @Test
    void neverRuns() {}
  }

  @Disabled(INNER)
  @GameLoopTest
  @Timeout(value = 60, threadMode = SEPARATE_THREAD)
  static class OnSeparateThreads {
    @BeforeEach
    void start(TestLoop game) {
      game.start();
    }

    @Test
    void test(IGameLoop loop) {
      assertCallsTakeEffectInPlace(loop, "test");
    }

    @RepeatedTest(1)
    void template(IGameLoop loop) {
      assertCallsTakeEffectInPlace(loop, "template");
    }

    @TestFactory
    DynamicTest factory(IGameLoop loop) {
      assertCallsTakeEffectInPlace(loop, "factory");
      return DynamicTest.dynamicTest(
          "dynamic", () -> assertCallsTakeEffectInPlace(loop, "dynamic"));
    }

    @AfterEach
    void finish(IGameLoop loop) {
      assertCallsTakeEffectInPlace(loop, "after");
      seen.add(loop);
    }

    private static void assertCallsTakeEffectInPlace(IGameLoop loop, String subState) {
      loop.setSubState(subState);
      assertThat(loop.getSubState()).isEqualTo(subState);
    }
  }
}
