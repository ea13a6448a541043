package io.gameloop.spring;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GameLoopChannels;
import io.gameloop.GameLoopPriority;
import io.gameloop.GameState;
import io.gameloop.GameSystem;
import io.gameloop.IGameRegistry;
import io.gameloop.runtime.GameLoop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.boot.test.util.TestPropertyValues;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.context.annotation.Lazy;
import org.springframework.context.aot.AotApplicationContextInitializer;
import org.springframework.context.aot.ContextAotProcessor;
import org.springframework.context.support.GenericApplicationContext;

/**
 * Generates code ahead of time as Boot's build plugin does, compiles it, and runs a game from it.
 */
class AotTest {
  @TempDir Path output;

  static class Early extends Ticker {}

  @Lazy
  static class Late extends Ticker {}

  @Configuration(proxyBeanMethods = false)
  @ImportAutoConfiguration(GameLoopAutoConfiguration.class)
  @Import({Journal.class, Witness.class, Late.class})
  public static class Application implements Callable<List<String>> {
    @Bean
    @GameSystem(priority = GameLoopPriority.LOW)
    Early early() {
      return new Early();
    }

    @Override
    public List<String> call() {
      GenericApplicationContext game = new GenericApplicationContext();
      TestPropertyValues.of("gameloop.manual=true", "gameloop.channels.ui.time-scale=2")
          .applyTo(game);
      refreshFromGeneratedCode(game);
      Journal journal = game.getBean(Journal.class);
      GameLoop loop = game.getBean(GameLoop.class);
      loop.step(1);
      journal.add("UI at " + loop.getChannelTimeScale(GameLoopChannels.UI));
      game.close();
      return journal.take();
    }
  }

  @Test
  void generatedGameReadsPropertiesAndMethodAnnotationsAndEndsInOrder() throws Exception {
    assertThat(generate(Application.class).run(Application.class))
        .isEqualTo(
            List.of(
                "Witness start",
                "Late",
                "Early",
                "UI at 2.0",
                "Witness stop",
                "Witness destroy",
                "Witness disposed"));
  }

  @Import({GameScopeConfiguration.class, Witness.class})
  public static class Level implements Callable<List<String>> {
    @Override
    public List<String> call() {
      try (var game =
          new AnnotationConfigApplicationContext(GameLoopConfiguration.class, Journal.class)) {
        try (GenericApplicationContext level = new GenericApplicationContext(game)) {
          refreshFromGeneratedCode(level);
          assertThat(level.getBean(IGameRegistry.class)).isSameAs(game.getBean(GameLoop.class));
        }
        assertThat(game.getBean(GameLoop.class).getState()).isEqualTo(GameState.PLAY);
        return game.getBean(Journal.class).take();
      }
    }
  }

  @Test
  void closingAGeneratedLevelLeavesItsParentsLoopRunning() throws Exception {
    assertThat(generate(Level.class).run(Level.class))
        .isEqualTo(List.of("Witness start", "Witness stop", "Witness destroy", "Witness disposed"));
  }

  private static void refreshFromGeneratedCode(GenericApplicationContext context) {
    AotApplicationContextInitializer.forInitializerClasses(
            AotTest.class.getName() + "__ApplicationContextInitializer")
        .initialize(context);
    context.refresh();
  }

  private ClassPath generate(Class<?> configuration) throws IOException {
    var settings =
        ContextAotProcessor.Settings.builder()
            .sourceOutput(output)
            .resourceOutput(output)
            .classOutput(output)
            .groupId("io.gameloop")
            .artifactId("game")
            .build();
    new ContextAotProcessor(AotTest.class, settings) {
      @Override
      protected GenericApplicationContext prepareApplicationContext(Class<?> application) {
        AnnotationConfigApplicationContext context = new AnnotationConfigApplicationContext();
        context.register(configuration);
        return context;
      }
    }.process();

    ClassPath classPath = ClassPath.ofTests().with(output);
    List<String> arguments = new ArrayList<>(List.of("-proc:none", "-cp", classPath.asArgument()));
    try (Stream<Path> files = Files.walk(output)) {
      files.map(Path::toString).filter(file -> file.endsWith(".java")).forEach(arguments::add);
    }
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .isZero();
    return classPath;
  }
}
