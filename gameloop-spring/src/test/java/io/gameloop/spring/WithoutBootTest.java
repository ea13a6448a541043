package io.gameloop.spring;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;

class WithoutBootTest {
  /** Runs in a class loader of its own. */
  public static final class Program implements Callable<List<String>> {
    @Override
    public List<String> call() {
      Journal journal;
      try (var game =
          new AnnotationConfigApplicationContext(GameLoopConfiguration.class, Journal.class)) {
        journal = game.getBean(Journal.class);
        GameContexts.level(game, Witness.class);
      }
      return journal.take();
    }
  }

  @Test
  void gameAndLevelRunWithNoBootOnTheClassPath() throws Exception {
    List<URL> classPath = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      if (!Path.of(entry).getFileName().toString().startsWith("spring-boot")) {
        classPath.add(Path.of(entry).toUri().toURL());
      }
    }
    ClassLoader usual = Thread.currentThread().getContextClassLoader();
    try (var loader =
        new URLClassLoader(classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      Thread.currentThread().setContextClassLoader(loader);
      assertThat(loader.getResource("org/springframework/boot/SpringApplication.class")).isNull();

      Object heard =
          ((Callable<?>) loader.loadClass(Program.class.getName()).getConstructor().newInstance())
              .call();

      assertThat(heard)
          .isEqualTo(
              List.of("Witness start", "Witness stop", "Witness destroy", "Witness disposed"));
    } finally {
      Thread.currentThread().setContextClassLoader(usual);
    }
  }
}
