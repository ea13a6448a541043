package io.gameloop.spring.samples.boot;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GameState;
import io.gameloop.runtime.GameLoop;
import io.gameloop.testkit.Driven;
import io.gameloop.testkit.GameLoopTest;
import io.gameloop.testkit.TestLoop;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.test.annotation.DirtiesContext;

@SpringBootTest(properties = "gameloop.manual=true")
@GameLoopTest
class RoundTimerTest {
  @Autowired @Driven GameLoop loop;

  @Test
  @DirtiesContext
  void roundEndsAfterThirtySeconds(TestLoop game) {
    game.advance(Duration.ofSeconds(29));
    assertThat(loop.getState()).isEqualTo(GameState.PLAY);

    game.advance(Duration.ofSeconds(2));
    assertThat(loop.getState()).isEqualTo(GameState.STOP);
  }
}
