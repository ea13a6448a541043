package io.gameloop.examples.balls.quickstart;

import io.gameloop.IGameLoop;
import io.gameloop.spring.GameLoopConfiguration;
import org.junit.jupiter.api.Test;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;

class SpringSampleTest {
  @Test
  void fuseBurnsDown() {
    var context = new AnnotationConfigApplicationContext(GameLoopConfiguration.class, Fuse.class);
    ByHandSampleTest.awaitStop(context.getBean(IGameLoop.class));
    context.close();
  }
}
