package io.gameloop.reliability;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.host.LoopPool;
import io.gameloop.runtime.GameLoop;
import java.time.Duration;
import java.util.concurrent.RejectedExecutionException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;

/** Makes loops that no timeout rescues, and checks that none of them logged anything. */
abstract class RaceFixture {
  @AutoClose final Race race = new Race();
  @AutoClose final LoopPool pool = new LoopPool(2, 0);
  private final Logbook log = new Logbook();

  GameLoop loopOn(Host host) {
    // A step that never comes due, since a loaded machine would be warned of dropping some.
    GameLoop loop =
        new GameLoop(
            log.config()
                .withCloseTimeout(Duration.ofHours(1))
                .withFixedTimestep(Duration.ofDays(9)));
    loop.setUpdateAdapter(host.adapter(pool));
    return loop;
  }

  @AfterEach
  void nothingWasLogged() {
    assertThat(log.text().lines().filter(line -> !line.contains("has waited"))).isEmpty();
  }

  /** Makes a call that a closed loop or scope may refuse, and tells whether it was accepted. */
  static boolean accepted(Runnable call) {
    try {
      call.run();
      return true;
    } catch (RejectedExecutionException | IllegalStateException refusal) {
      assertThat(refusal).hasMessageContaining("takes no");
      return false;
    }
  }
}
