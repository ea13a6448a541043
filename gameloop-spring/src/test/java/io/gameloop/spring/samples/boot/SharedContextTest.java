package io.gameloop.spring.samples.boot;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GameLoopError;
import io.gameloop.runtime.GameLoop;
import io.gameloop.testkit.Driven;
import io.gameloop.testkit.GameLoopTest;
import io.gameloop.testkit.TestLoop;
import java.time.Duration;
import org.junit.jupiter.api.RepeatedTest;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;

/** The test kit drives and watches a cached context's loop, and leaves it fit for the next test. */
@SpringBootTest(properties = "gameloop.manual=true")
@GameLoopTest
class SharedContextTest {
  @Autowired @Driven GameLoop loop;

  @RepeatedTest(2)
  void eachTestSeesOnlyItsOwnErrors(TestLoop game) {
    RuntimeException failure = new IllegalStateException("expected by this test");
    loop.once(
        Duration.ofSeconds(1),
        () -> {
          throw failure;
        });

    game.advance(Duration.ofSeconds(1));

    assertThat(game.takeErrors()).extracting(GameLoopError::cause).containsExactly(failure);
  }
}
