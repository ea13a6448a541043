package io.gameloop.testkit.fourth;

import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GameScope;
import io.gameloop.GameState;
import io.gameloop.GameSystem;
import io.gameloop.IGameFixedTickable;
import io.gameloop.IGameManager;
import io.gameloop.IGameRegistry;
import io.gameloop.IGameTickable;
import io.gameloop.engine.SceneManager;
import io.gameloop.host.LoopPool;
import io.gameloop.inject.GameLoopElement;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.inject.GameRoom;
import io.gameloop.inject.GameRooms;
import io.gameloop.inject.RoomSetup;
import io.gameloop.testkit.GameLoopTest;
import io.gameloop.testkit.TestLoop;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import org.junit.jupiter.api.Test;

/** The samples of docs/containers.md. */
@GameLoopTest
class ContainersSamplesTest {
  private TinyContainer level;

  @Test
  void aBallRegistersItself(TestLoop game) {
    Ball ball = new Ball(game.loop());

    game.start().advanceFrames(60);

    assertThat(ball.height).isLessThan(0);
  }

  @Test
  void aLevelIsAScene(TestLoop game) {
    SceneManager scenes = SceneManager.of(game.start().loop());

    scenes.push(GameLoopStarter.scene(sceneScope -> dungeonWithin(sceneScope)));
    game.advanceFrames(2);
    Physics physics = level.resolve("physics", Physics.class).orElseThrow();
    assertThat(game.loop().contains(physics)).isTrue();

    game.await(scenes.pop());
    assertThat(game.loop().contains(physics)).isFalse();
  }

  @Test
  void roomsShareAPool() {
    try (LoopPool pool = new LoopPool(2);
        GameRooms rooms = new GameRooms(pool.hz(20), 1_000, setup -> matchFor(setup))) {
      GameRoom room = rooms.findOrOpen("match-7");
      GameState state = room.loop().call(room.loop()::getState).join();
      assertThat(state).isEqualTo(GameState.PLAY);
      rooms.close("match-7");
    }
  }

  private GameLoopStarter dungeonWithin(GameScope scope) {
    level = withSystems();
    return level.join(scope).starter();
  }

  private static GameLoopStarter matchFor(RoomSetup setup) {
    return withSystems().ownLoop(setup.config(), setup.adapter()).starter();
  }

  private static TinyContainer withSystems() {
    TinyContainer container = new TinyContainer(null);
    container.bind("physics", Physics.class, true, owner -> new Physics());
    container.bind("ai", EnemyAi.class, true, owner -> new EnemyAi(owner.starter().loop()));
    return container;
  }

  static final class Physics implements IGameFixedTickable {
    @Override
    public void fixedTick(float fixedDeltaTime) {}
  }

  @Singleton
  @GameSystem(channel = GAMEPLAY, after = Physics.class)
  static final class EnemyAi implements IGameTickable {
    private final IGameManager game;

    @Inject
    EnemyAi(IGameManager game) {
      this.game = game;
    }

    @Override
    public void tick(float deltaTime) {
      game.setSubState("Hunted");
    }
  }

  static final class Ball extends GameLoopElement implements IGameFixedTickable {
    float height;

    @Inject
    Ball(IGameRegistry registry) {
      super(registry);
      configure(GAMEPLAY);
      tryRegister(); // last, so that nothing half-built can tick
    }

    @Override
    public void fixedTick(float fixedDeltaTime) {
      height -= fixedDeltaTime;
    }
  }
}
