package io.gameloop.internal.lifecycle;

import io.gameloop.GameState;
import io.gameloop.PauseReason;
import io.gameloop.internal.channel.Channel;
import java.util.function.Predicate;

/** What each transition does. A plan is made when its turn comes, and so sees the state then. */
final class Plans {
  private Plans() {}

  static void initialize(Lifecycle loop, Run run) {
    if (!loop.game.isInitialized()) {
      init(loop, run);
    }
  }

  static void start(Lifecycle loop, Run run) {
    if (!loop.game.isRunning()) {
      init(loop, run);
      play(loop, run);
    }
  }

  static void restart(Lifecycle loop, Run run) {
    stopListeners(loop, run).then(loop.game::clearPauses);
    run.then(() -> loop.game.setInitialized(false));
    init(loop, run);
    play(loop, run);
  }

  static void stop(Lifecycle loop, Run run) {
    if (loop.game.isRunning()) {
      stopListeners(loop, run).then(loop.game::clearPauses);
      run.then(() -> loop.game.enter(GameState.STOP));
    }
  }

  static void pause(Lifecycle loop, Run run, PauseReason reason) {
    Game game = loop.game;
    if (game.isRunning()) {
      game.changePauseReasons(reasons -> reasons.add(reason));
    }
    if (game.state() == GameState.PLAY) {
      game.halt();
      run.thenTell(Cue.PAUSE_OR_RESUME).then(() -> game.enter(GameState.PAUSE));
    }
  }

  static void resume(Lifecycle loop, Run run, Predicate<PauseReason> lifted) {
    Game game = loop.game;
    if (game.state() == GameState.PAUSE) {
      game.changePauseReasons(reasons -> reasons.removeIf(lifted));
      if (game.pauseReasons().isEmpty()) {
        run.thenTell(Cue.PAUSE_OR_RESUME).then(() -> game.enter(GameState.PLAY));
      }
    }
  }

  static void pauseChannel(Lifecycle loop, Run run, String name, boolean pause) {
    if (loop.channels.find(name).isPaused() != pause) {
      Channel channel = loop.channels.named(name);
      channel.setPauseWanted(pause);
      run.thenTell(Cue.PAUSE_OR_RESUME).then(() -> loop.game.setChannelPaused(channel, pause));
    }
  }

  /** What follows a failed or cancelled init or start. A close does its own stopping. */
  static void rollBack(Lifecycle loop, Run run) {
    Game game = loop.game;
    if (loop.shutdown.hasBegun()) {
      return;
    }
    run.thenTell(Cue.STOP);
    if (game.isRunning()) {
      run.then(game::clearPauses);
      run.then(
          () -> {
            if (!loop.shutdown.hasBegun()) {
              game.enter(GameState.STOP);
            }
          });
    }
  }

  static Run stopListeners(Lifecycle loop, Run run) {
    loop.game.halt();
    loop.arrivals.cancelBatches();
    return run.thenTell(Cue.STOP);
  }

  /** Initializes every element, or in an initialized game those that have missed it. */
  private static void init(Lifecycle loop, Run run) {
    run.abortable = true;
    run.then(
        () -> {
          if (!loop.game.isInitialized()) {
            loop.phases.listeners(Life.class).forEach(Life::forgetInit);
          }
        });
    run.then(
        () -> {
          run.cast = loop.phases.listeners(Life.class);
          run.begin(Cue.INIT, run.cast);
        });
    run.then(() -> loop.game.setInitialized(true));
  }

  /** Starts the cast, and tells those in a paused channel of that pause. */
  private static void play(Lifecycle loop, Run run) {
    run.then(() -> run.begin(Cue.START, run.cast));
    run.then(() -> run.begin(Cue.PAUSE_OR_RESUME, run.cast));
    run.then(
        () -> {
          run.abortable = false;
          loop.game.enter(GameState.PLAY);
        });
  }
}
