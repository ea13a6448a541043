package io.gameloop.spring;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.util.ClassUtils;

class WithoutBootTest {
  public static final class Program implements Callable<List<String>> {
    @Override
    public List<String> call() {
      assertThat(ClassUtils.isPresent("org.springframework.boot.SpringApplication", null))
          .isFalse();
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
    assertThat(ClassPath.ofTests().without("spring-boot").run(Program.class))
        .isEqualTo(List.of("Witness start", "Witness stop", "Witness destroy", "Witness disposed"));
  }
}
