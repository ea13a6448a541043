package io.gameloop.guice;

import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.AbstractModule;
import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Module;
import com.google.inject.Provides;
import com.google.inject.util.Modules;
import io.gameloop.GameScope;
import io.gameloop.GameSystem;
import io.gameloop.IGameElement;
import io.gameloop.IGameManager;
import io.gameloop.IGameTickable;
import io.gameloop.engine.IGameScene;
import io.gameloop.engine.SceneLayer;
import io.gameloop.engine.SceneManager;
import io.gameloop.host.FixedRateAdapter;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.host.LoopPool;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.inject.GameRoom;
import io.gameloop.inject.GameRooms;
import io.gameloop.inject.RoomSetup;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import io.gameloop.testkit.TestLoop;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** The samples of docs/guice.md. */
class GuiceSamplesTest {
  static final class RoundTimer implements IGameTickable {
    float seconds;

    @Override
    public void tick(float deltaTime) {
      seconds += deltaTime;
    }
  }

  @GameSystem(channel = GAMEPLAY, after = RoundTimer.class)
  static final class EnemyAi implements IGameTickable {
    private final IGameManager game;

    @Inject
    EnemyAi(IGameManager game) {
      this.game = game;
    }

    @Override
    public void tick(float deltaTime) {
      game.setSubState("Hunting");
    }
  }

  static final class Bats implements IGameElement {
    int count;

    @Inject
    Bats(GameScope level) {
      level.every(Duration.ofSeconds(1), () -> count++);
    }
  }

  static final class Match implements IGameElement {
    final String id;

    @Inject
    Match(RoomSetup room) {
      id = room.id();
    }
  }

  static final class GameModule extends AbstractModule {
    @Override
    protected void configure() {
      install(new GameLoopModule());
      install(GameLoopModule.systems(EnemyAi.class, RoundTimer.class));
    }

    @Provides
    GameLoopConfig config() {
      return GameLoopConfig.defaults().withFixedRate(30);
    }

    @Provides
    IUpdateAdapter adapter() {
      return FixedRateAdapter.hz(120);
    }
  }

  @Test
  void quickStart() {
    Injector injector =
        Guice.createInjector(
            new GameLoopModule(), GameLoopModule.systems(EnemyAi.class, RoundTimer.class));

    try (GameLoopStarter game = GameLoopModule.starter(injector).start()) {
      play(game.loop());
    }

    assertThat(injector.getInstance(RoundTimer.class).seconds).isPositive();
  }

  @Test
  void levels() {
    Injector injector = Guice.createInjector(new GameModule());
    try (GameLoopStarter game = GameLoopModule.starter(injector).start()) {
      Injector cave =
          injector.createChildInjector(new GameScopeModule(), GameLoopModule.systems(Bats.class));
      GameLoopStarter level = GameLoopModule.starter(cave).start();
      assertThat(game.loop().call(game.loop()::getScheduledCount).join()).isOne();
      level.close(); // the bats and their timer go; the game plays on
      assertThat(game.loop().call(game.loop()::getScheduledCount).join()).isZero();

      SceneManager scenes = injector.getInstance(SceneManager.class);
      scenes.push(GameLoopModule.scene(injector, GameLoopModule.systems(Bats.class))).join();
      assertThat(game.loop().call(game.loop()::getScheduledCount).join()).isOne();
    }
  }

  @Test
  void levelAsAnOverlay() {
    Injector injector = Guice.createInjector(new GameModule());
    Module level = GameLoopModule.systems(Bats.class);
    IGameScene overlay =
        GameLoopStarter.scene(
            SceneLayer.OVERLAY,
            scope ->
                GameLoopModule.starter(
                    injector.createChildInjector(new GameScopeModule(scope), level)));

    try (GameLoopStarter game = GameLoopModule.starter(injector).start()) {
      injector.getInstance(SceneManager.class).push(overlay).join();
      assertThat(game.loop().call(game.loop()::getScheduledCount).join()).isOne();
    }
  }

  @Test
  void rooms() {
    Injector lobby = Guice.createInjector(); // what rooms share; no GameLoopModule here
    Module match = GameLoopModule.systems(Match.class, RoundTimer.class);

    try (LoopPool pool = new LoopPool(2);
        GameRooms rooms = GameLoopModule.rooms(lobby, pool.hz(20), 1_000, match)) {
      GameRoom room = rooms.open("final");
      String id = room.resolve(Match.class).id;
      assertThat(id).isEqualTo("final");
    }
  }

  @Test
  void testing() {
    Injector injector =
        Guice.createInjector(
            Modules.override(new GameModule())
                .with(b -> b.bind(IUpdateAdapter.class).toInstance(IUpdateAdapter.MANUAL)));

    try (GameLoopStarter starter = GameLoopModule.starter(injector).start();
        TestLoop game = TestLoop.driving(starter.loop())) {
      game.advanceFrames(1);
      assertThat(starter.loop().getSubState()).isEqualTo("Hunting");
    }
  }

  private static void play(GameLoop loop) {
    CompletableFuture<Void> aFrameLater = new CompletableFuture<>();
    loop.once(Duration.ofMillis(1), () -> aFrameLater.complete(null));
    aFrameLater.join();
  }
}
