package io.gameloop.dagger;

import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static org.assertj.core.api.Assertions.assertThat;

import dagger.Binds;
import dagger.BindsInstance;
import dagger.Component;
import dagger.Module;
import dagger.Subcomponent;
import dagger.multibindings.IntoSet;
import io.gameloop.GameScope;
import io.gameloop.GameSystem;
import io.gameloop.IGameElement;
import io.gameloop.IGameManager;
import io.gameloop.IGameTickable;
import io.gameloop.engine.IGameScene;
import io.gameloop.engine.SceneManager;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.host.LoopPool;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.inject.GameRoom;
import io.gameloop.inject.GameRooms;
import io.gameloop.inject.RoomSetup;
import io.gameloop.runtime.GameLoop;
import io.gameloop.testkit.TestLoop;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** The samples of docs/dagger.md whose modules are written by hand. */
class DaggerSamplesTest {
  @Test
  void quickStart() {
    try (GameLoopStarter game = DaggerGame.create().starter().start()) {
      play(game.loop());
      assertThat(game.loop().getSubState()).isEqualTo("Hunting");
    }
  }

  @Test
  void levels() {
    Adventure adventure = DaggerAdventure.create();
    try (GameLoopStarter game = adventure.starter().start()) {
      GameLoopStarter level = adventure.cave().starter().start();
      assertThat(timers(game)).isOne();
      level.close(); // the bats and their timer go; the game plays on
      assertThat(timers(game)).isZero();

      IGameScene scene =
          GameLoopStarter.scene(scope -> adventure.caveScene().create(scope).starter());
      adventure.scenes().push(scene).join();
      assertThat(timers(game)).isOne();
    }
  }

  @Test
  void rooms() {
    Arena.Factory arenas = DaggerLobby.create().arenas();

    try (LoopPool pool = new LoopPool(2);
        GameRooms rooms =
            new GameRooms(pool.hz(20), 1_000, setup -> arenas.create(setup).starter())) {
      GameRoom room = rooms.open("final");
      String id = room.resolve(Match.class).id;
      assertThat(id).isEqualTo("final");
    }
  }

  @Test
  void testing() {
    TestGame component = DaggerTestGame.factory().create(IUpdateAdapter.MANUAL);

    try (GameLoopStarter starter = component.starter().start();
        TestLoop game = TestLoop.driving(starter.loop())) {
      game.advanceFrames(1);
      assertThat(starter.loop().getSubState()).isEqualTo("Hunting");
    }
  }

  private static int timers(GameLoopStarter game) {
    return game.loop().call(game.loop()::getScheduledCount).join();
  }

  private static void play(GameLoop loop) {
    CompletableFuture<Void> aFrameLater = new CompletableFuture<>();
    loop.once(Duration.ofMillis(1), () -> aFrameLater.complete(null));
    aFrameLater.join();
  }
}

@Singleton
@GameSystem(channel = GAMEPLAY)
final class EnemyAi implements IGameTickable {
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

@Module
interface Systems {
  @Binds
  @IntoSet
  IGameElement enemyAi(EnemyAi system);
}

@Singleton
@Component(modules = {GameLoopModule.class, Systems.class})
interface Game extends GameLoopComponent {}

@Singleton
@Component(modules = {GameLoopModule.class, Systems.class})
interface TestGame extends GameLoopComponent {
  @Component.Factory
  interface Factory {
    TestGame create(@BindsInstance IUpdateAdapter adapter);
  }
}

@LevelScoped
final class Bats implements IGameElement {
  int count;

  @Inject
  Bats(GameScope level) {
    level.every(Duration.ofSeconds(1), () -> count++);
  }
}

@Module
interface CaveModule {
  @Binds
  @IntoSet
  @ForLevel
  IGameElement bats(Bats system);
}

@LevelScoped
@Subcomponent(modules = {GameScopeModule.class, CaveModule.class})
interface Cave extends GameScopeComponent {}

@LevelScoped
@Subcomponent(modules = {GameScopeModule.class, CaveModule.class})
interface CaveScene extends GameScopeComponent {
  @Subcomponent.Factory
  interface Factory {
    CaveScene create(@BindsInstance @ParentScope GameScope scene);
  }
}

@Singleton
@Component(modules = GameLoopModule.class)
interface Adventure extends GameLoopComponent {
  Cave cave();

  CaveScene.Factory caveScene();

  SceneManager scenes();
}

@RoomScoped
final class Match implements IGameElement {
  final String id;

  @Inject
  Match(RoomSetup room) {
    id = room.id();
  }
}

@Module
interface ArenaModule {
  @Binds
  @IntoSet
  @ForRoom
  IGameElement match(Match system);
}

@RoomScoped
@Subcomponent(modules = {GameRoomModule.class, ArenaModule.class})
interface Arena extends GameLoopComponent {
  @Subcomponent.Factory
  interface Factory {
    Arena create(@BindsInstance RoomSetup setup);
  }
}

@Singleton
@Component
interface Lobby { // what rooms share; no GameLoopModule here
  Arena.Factory arenas();
}
