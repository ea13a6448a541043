package io.gameloop.examples.crossroads;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.engine.GameEngine;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.testkit.TestLoop;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CrossroadsTest {
  @Test
  void playsToTheEndAndTheMenuCostsTheStreetNoTime() {
    List<String> timeline = new ArrayList<>();

    try (GameEngine engine = Crossroads.create(IUpdateAdapter.MANUAL, timeline::add);
        TestLoop game = TestLoop.driving(engine.loop())) {
      game.await(engine.start());
      game.await(engine.loop().whenDestroyed());
    }

    assertThat(timeline)
        .containsExactly(
            " 0.0 s  The lights warm up",
            " 0.5 s  The street opens",
            " 0.5 s  The light turns red",
            " 1.0 s  The taxi waits",
            " 2.5 s  The light turns green",
            " 2.5 s  The taxi crosses",
            " 2.9 s  The van crosses",
            " 3.5 s  The light turns yellow",
            " 3.7 s  The bus waits",
            " 4.0 s  The light turns red",
            " 4.5 s  The street freezes",
            " 4.5 s  The menu opens",
            " 7.5 s  The menu closes",
            " 7.5 s  The street goes on",
            " 8.1 s  The truck waits",
            " 9.0 s  The light turns green",
            " 9.0 s  The bus crosses",
            " 9.0 s  The truck crosses",
            " 9.7 s  The street closes",
            " 9.7 s  The lights go out");
  }
}
