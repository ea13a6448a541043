package io.gameloop.testkit;

import static io.gameloop.testkit.GameLoopExtensionTest.failuresOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.springframework.test.annotation.DirtiesContext.ClassMode.AFTER_EACH_TEST_METHOD;
import static org.springframework.test.annotation.DirtiesContext.ClassMode.BEFORE_EACH_TEST_METHOD;

import io.gameloop.IGameStoppedListener;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.annotation.Bean;
import org.springframework.test.annotation.DirtiesContext;
import org.springframework.test.context.junit.jupiter.SpringJUnitConfig;

/** A {@link Driven} loop that Spring's test support closes and replaces between tests. */
class DrivenUnderSpringTest {
  private static final String INNER = "run by DrivenUnderSpringTest";
  private static final RuntimeException BOOM = new IllegalStateException("boom");

  @ParameterizedTest
  @ValueSource(classes = {DirtiedBefore.class, OneInstance.class, NestedWithItsOwnField.class})
  void theLoopOfTheNewContextIsDriven(Class<?> tests) {
    assertThat(failuresOf(tests)).isEmpty();
  }

  @Test
  void aDestroyedLoopInAnEnclosingInstanceIsRefused() {
    assertThat(failuresOf(NestedWithoutAField.class))
        .singleElement()
        .satisfies(failure -> assertThat(failure).hasMessageContainingAll("destroyed", "@Nested"));
  }

  @ParameterizedTest
  @ValueSource(classes = {ClosedAfterTheTest.class, ClosedAfterTheClass.class})
  void anErrorWhileTheContextClosesIsAFailure(Class<?> tests) {
    assertThat(failuresOf(tests))
        .singleElement()
        .satisfies(failure -> assertThat(failure).hasRootCause(BOOM));
  }

  static class Game {
    @Bean
    GameLoop loop() {
      return new GameLoop(GameLoopConfig.defaults().withLogger((level, message, cause) -> {}));
    }
  }

  private static void assertTicks(TestLoop game) {
    RecordingElement element = new RecordingElement();
    game.loop().add(element);
    game.start().advanceFrames(1);
    assertThat(element.count("tick")).isEqualTo(1);
  }

  private static void failOnStop(TestLoop game) {
    game.loop()
        .add(
            (IGameStoppedListener)
                transition -> {
                  throw BOOM;
                });
    game.start();
  }

  @Disabled(INNER)
  @GameLoopTest
  @SpringJUnitConfig(Game.class)
  @DirtiesContext(classMode = BEFORE_EACH_TEST_METHOD)
  static class DirtiedBefore {
    @Autowired @Driven GameLoop loop;

    @RepeatedTest(2)
    void ticks(TestLoop game) {
      assertTicks(game);
    }
  }

  @Disabled(INNER)
  @GameLoopTest
  @SpringJUnitConfig(Game.class)
  @DirtiesContext(classMode = AFTER_EACH_TEST_METHOD)
  @TestInstance(TestInstance.Lifecycle.PER_CLASS)
  static class OneInstance {
    @Autowired @Driven GameLoop loop;

    @RepeatedTest(2)
    void ticks(TestLoop game) {
      assertTicks(game);
    }
  }

  @Disabled(INNER)
  @SpringJUnitConfig(Game.class)
  @GameLoopTest
  @DirtiesContext(classMode = BEFORE_EACH_TEST_METHOD)
  static class NestedWithItsOwnField {
    @Autowired @Driven GameLoop loop;

    @Nested
    class Inner {
      @Autowired @Driven GameLoop current;

      @Test
      void ticks(TestLoop game) {
        assertTicks(game);
      }
    }
  }

  @Disabled(INNER)
  @SpringJUnitConfig(Game.class)
  @GameLoopTest
  @DirtiesContext(classMode = BEFORE_EACH_TEST_METHOD)
  static class NestedWithoutAField {
    @Autowired @Driven GameLoop loop;

    @Nested
    class Inner {
      @Test
      void neverRuns(TestLoop game) {
        game.advanceFrames(1);
      }
    }
  }

  @Disabled(INNER)
  @SpringJUnitConfig(Game.class)
  @GameLoopTest
  static class ClosedAfterTheTest {
    @Autowired @Driven GameLoop loop;

    @Test
    @DirtiesContext
    void fails(TestLoop game) {
      failOnStop(game);
    }
  }

  @Disabled(INNER)
  @SpringJUnitConfig(Game.class)
  @GameLoopTest
  @DirtiesContext
  static class ClosedAfterTheClass {
    @Autowired @Driven GameLoop loop;

    @Test
    void passes(TestLoop game) {
      failOnStop(game);
    }
  }
}
