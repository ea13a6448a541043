package io.gameloop.spring;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GameState;
import io.gameloop.IGamePausedListener;
import io.gameloop.IGameResumedListener;
import io.gameloop.PauseReason;
import io.gameloop.Transition;
import io.gameloop.inject.GameRoom;
import io.gameloop.inject.GameRooms;
import io.gameloop.runtime.GameLoop;
import io.gameloop.spring.LifecycleTest.Phased;
import org.crac.Resource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.springframework.context.ApplicationContext;
import org.springframework.test.util.ReflectionTestUtils;

/** Calls the CRaC resource that Spring registers for each context, as a JVM with CRaC would. */
class CheckpointTest {
  @RegisterExtension final Contexts contexts = new Contexts();

  static class Player extends Witness implements IGamePausedListener, IGameResumedListener {
    @Override
    public void onPauseGame(Transition transition) {
      note("pause");
    }

    @Override
    public void onResumeGame(Transition transition) {
      note("resume");
    }
  }

  @Test
  void gameIsPausedWhileTheOtherBeansAreStopped() throws Exception {
    var game = contexts.threaded(context -> {}, Player.class, Phased.class);
    contexts.journal.take();

    checkpointAndRestore(game);

    assertThat(contexts.journal.take())
        .containsExactly("Player pause", "lifecycle stopped", "lifecycle started", "Player resume");
    assertThat(game.getBean(GameLoop.class).getState()).isEqualTo(GameState.PLAY);

    game.stop();

    assertThat(contexts.journal.take())
        .containsExactly("Player stop", "Player destroy", "lifecycle stopped");
  }

  @Test
  void gamesOwnPauseOutlastsACheckpoint() throws Exception {
    var game = contexts.game();
    GameLoop loop = game.getBean(GameLoop.class);
    loop.pauseAsync().join();

    checkpointAndRestore(game);

    assertThat(loop.getPauseReasons()).containsExactly(PauseReason.MANUAL);
  }

  @Test
  void levelTicksAgainAfterACheckpoint() throws Exception {
    var game = contexts.game();
    var level = GameContexts.level(game, Ticker.class);

    checkpointAndRestore(game, level);

    assertThat(contexts.frame(game)).containsExactly("Ticker");
  }

  @Test
  void roomPlaysAgainAfterACheckpoint() throws Exception {
    var server = contexts.plain(context -> {}, RoomsTest.Server.class);
    GameRoom room = server.getBean(GameRooms.class).open("a");

    checkpointAndRestore(server, room.resolve(RoomsTest.Match.class).context);

    assertThat(room.loop().getState()).isEqualTo(GameState.PLAY);
    assertThat(contexts.journal.take()).isEmpty();
  }

  /** CRaC tells its resources of a checkpoint newest first, and of the restore oldest first. */
  private static void checkpointAndRestore(ApplicationContext... oldestFirst) throws Exception {
    for (int i = oldestFirst.length - 1; i >= 0; i--) {
      resourceOf(oldestFirst[i]).beforeCheckpoint(null);
    }
    for (ApplicationContext context : oldestFirst) {
      resourceOf(context).afterRestore(null);
    }
  }

  private static Resource resourceOf(ApplicationContext context) {
    return (Resource)
        ReflectionTestUtils.getField(context.getBean("lifecycleProcessor"), "cracResource");
  }
}
