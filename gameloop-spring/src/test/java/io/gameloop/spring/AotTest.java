package io.gameloop.spring;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GameLoopChannels;
import io.gameloop.GameLoopPriority;
import io.gameloop.GameState;
import io.gameloop.GameSystem;
import io.gameloop.IGameRegistry;
import io.gameloop.runtime.GameLoop;
import org.junit.jupiter.api.Test;
import org.springframework.aot.test.generate.TestGenerationContext;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.boot.test.util.TestPropertyValues;
import org.springframework.context.ApplicationContextInitializer;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.context.annotation.Lazy;
import org.springframework.context.aot.ApplicationContextAotGenerator;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.core.test.tools.CompileWithForkedClassLoader;
import org.springframework.core.test.tools.TestCompiler;
import org.springframework.javapoet.ClassName;

/** Generates a context's code ahead of time, compiles it, and runs a game from it. */
@CompileWithForkedClassLoader
class AotTest {
  static class Early extends Ticker {}

  @Lazy
  static class Late extends Ticker {}

  @Configuration(proxyBeanMethods = false)
  @ImportAutoConfiguration(GameLoopAutoConfiguration.class)
  @Import({Journal.class, Witness.class, Late.class})
  static class Application {
    @Bean
    @GameSystem(priority = GameLoopPriority.LOW)
    Early early() {
      return new Early();
    }
  }

  @Test
  void generatedGameReadsPropertiesAndMethodAnnotationsAndEndsInOrder() {
    AnnotationConfigApplicationContext atBuildTime = new AnnotationConfigApplicationContext();
    atBuildTime.register(Application.class);
    GenericApplicationContext game = new GenericApplicationContext();
    TestPropertyValues.of("gameloop.manual=true", "gameloop.channels.ui.time-scale=2")
        .applyTo(game);

    refreshFromGeneratedCode(atBuildTime, game);

    Journal journal = game.getBean(Journal.class);
    GameLoop loop = game.getBean(GameLoop.class);
    loop.step(1);
    assertThat(loop.getChannelTimeScale(GameLoopChannels.UI)).isEqualTo(2);
    game.close();
    assertThat(journal.take())
        .containsExactly(
            "Witness start",
            "Late",
            "Early",
            "Witness stop",
            "Witness destroy",
            "Witness disposed");
  }

  @Test
  void closingAGeneratedLevelLeavesItsParentsLoopRunning() {
    try (var game =
        new AnnotationConfigApplicationContext(GameLoopConfiguration.class, Journal.class)) {
      AnnotationConfigApplicationContext atBuildTime = new AnnotationConfigApplicationContext();
      atBuildTime.register(GameScopeConfiguration.class, Witness.class);
      GenericApplicationContext level = new GenericApplicationContext(game);

      refreshFromGeneratedCode(atBuildTime, level);
      assertThat(level.getBean(IGameRegistry.class)).isSameAs(game.getBean(GameLoop.class));
      level.close();

      assertThat(game.getBean(Journal.class).take())
          .containsExactly("Witness start", "Witness stop", "Witness destroy", "Witness disposed");
      assertThat(game.getBean(GameLoop.class).getState()).isEqualTo(GameState.PLAY);
    }
  }

  @SuppressWarnings("unchecked") // The generated initializer is known only by its name.
  private static void refreshFromGeneratedCode(
      GenericApplicationContext atBuildTime, GenericApplicationContext atRunTime) {
    TestGenerationContext generated = new TestGenerationContext();
    ClassName initializer =
        new ApplicationContextAotGenerator().processAheadOfTime(atBuildTime, generated);
    generated.writeGeneratedContent();
    TestCompiler.forSystem()
        .with(generated)
        .withCompilerOptions("-proc:none")
        .compile(
            compiled -> {
              compiled
                  .getInstance(ApplicationContextInitializer.class, initializer.reflectionName())
                  .initialize(atRunTime);
              atRunTime.refresh();
            });
  }
}
