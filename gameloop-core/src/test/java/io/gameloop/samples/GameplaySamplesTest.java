package io.gameloop.samples;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GameState;
import io.gameloop.GameSystem;
import io.gameloop.IGameRenderable;
import io.gameloop.IGameStartedListener;
import io.gameloop.IGameTickable;
import io.gameloop.ManualScope;
import io.gameloop.Transition;
import io.gameloop.runtime.GameLoop;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The samples of the manual's sections on events, conditions, timers and manual scopes. */
class GameplaySamplesTest {
  private final List<String> calls = new ArrayList<>();

  @AutoClose private final GameLoop loop = new GameLoop();

  record BrickBroken(int points) {}

  static final class Score implements IGameStartedListener {
    private int total;

    @Override
    public void onStartGame(Transition transition) {
      transition.scope().subscribe(BrickBroken.class, brick -> total += brick.points());
    }
  }

  @Test
  void event() {
    Score score = new Score();
    loop.add(score);
    loop.startAsync();
    loop.publish(new BrickBroken(50)); // the score has gone up when this returns

    assertThat(score.total).isEqualTo(50);
  }

  @GameSystem(states = GameState.PAUSE)
  final class PauseMenu implements IGameRenderable {
    @Override
    public void render(float alpha) {
      calls.add("menu");
    }
  }

  @Test
  void conditions() {
    IGameTickable bossBar = delta -> calls.add("bar");
    List<String> bosses = List.of("dragon");
    loop.add(new PauseMenu());
    loop.register(bossBar).subStates("Boss", "BossDying").when(() -> !bosses.isEmpty()).add();
    loop.startAsync();
    loop.step(1);
    loop.setSubState("Boss");
    loop.step(1);
    loop.pauseAsync();
    loop.step(1);

    assertThat(calls).containsExactly("bar", "menu");
  }

  @Test
  void manualScope() {
    ManualScope player = loop.openManualScope("player 7");
    player.every(Duration.ofMillis(600), () -> calls.add("regenerate"));
    loop.startAsync();
    loop.step(40);
    assertThat(calls).isEmpty();
    player.runDue(); // at this player's turn, in your own tick

    assertThat(calls).containsExactly("regenerate");
  }
}
