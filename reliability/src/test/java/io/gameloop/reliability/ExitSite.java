package io.gameloop.reliability;

import io.gameloop.GameState;
import io.gameloop.coroutine.Routine;
import io.gameloop.engine.SceneManager;
import io.gameloop.host.FixedRateAdapter;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.host.LoopPool;
import io.gameloop.runtime.GameLoop;
import io.gameloop.swing.SwingAdapter;
import java.awt.EventQueue;

/** The places from which a game may call {@code System.exit}. Its main method plays one. */
enum ExitSite {
  TICK,
  TICK_ON_A_POOL,
  TICK_DRIVEN_BY_HAND,
  TICK_ON_THE_SWING_THREAD,
  SWING_THREAD_BETWEEN_FRAMES,
  SWING_THREAD_BEFORE_THE_FIRST_FRAME,
  INIT_LISTENER,
  START_LISTENER,
  START_LISTENER_WITH_NO_ADAPTER,
  START_LISTENER_OF_A_LATE_JOINER,
  PAUSE_LISTENER,
  STOP_LISTENER,
  STOP_LISTENER_DURING_CLOSE,
  DESTROY_LISTENER,
  ERROR_LISTENER_AFTER_A_TICK,
  ERROR_LISTENER_AFTER_A_START,
  STATE_LISTENER,
  RESOURCE_OF_A_STOPPED_ELEMENT,
  CONTINUATION_OF_WHEN_DESTROYED,
  TIMER,
  TASK,
  SCRIPT,
  SCENE;

  static final int STATUS = 7;

  public static void main(String[] args) {
    valueOf(args[0]).play(new HookedGame(HookedGame.ENDLESS));
  }

  private void play(HookedGame game) {
    GameLoop loop = game.loop;
    Witness culprit = game.culprit;
    switch (this) {
      case TICK -> exitInTick(game, FixedRateAdapter.hz(200));
      case TICK_ON_A_POOL -> exitInTick(game, new LoopPool(1).hz(200));
      case TICK_ON_THE_SWING_THREAD -> exitInTick(game, SwingAdapter.hz(200));
      case TICK_DRIVEN_BY_HAND -> {
        exitInTick(game, IUpdateAdapter.MANUAL);
        loop.step(1);
      }
      case SWING_THREAD_BETWEEN_FRAMES -> {
        culprit.on("tick", () -> EventQueue.invokeLater(ExitSite::exit));
        game.start(SwingAdapter.hz(200));
      }
      case SWING_THREAD_BEFORE_THE_FIRST_FRAME ->
          EventQueue.invokeLater(
              () -> {
                game.start(SwingAdapter.hz(200));
                exit();
              });
      case INIT_LISTENER -> exitIn("init", game, () -> {});
      case START_LISTENER -> exitIn("start", game, () -> {});
      case PAUSE_LISTENER -> exitIn("pause", game, loop::pauseAsync);
      case STOP_LISTENER -> exitIn("stop", game, loop::stopAsync);
      case STOP_LISTENER_DURING_CLOSE -> exitIn("stop", game, loop::close);
      case DESTROY_LISTENER -> exitIn("destroy", game, loop::close);
      case START_LISTENER_WITH_NO_ADAPTER -> {
        culprit.on("start", ExitSite::exit);
        loop.startAsync();
      }
      case START_LISTENER_OF_A_LATE_JOINER ->
          game.startThen(() -> loop.add(new Witness().on("start", ExitSite::exit)));
      case ERROR_LISTENER_AFTER_A_TICK -> exitOnErrorIn("tick", game);
      case ERROR_LISTENER_AFTER_A_START -> exitOnErrorIn("start", game);
      case STATE_LISTENER -> {
        loop.onStateChanged(state -> exitIf(state == GameState.STOP));
        game.startThen(loop::stopAsync);
      }
      case RESOURCE_OF_A_STOPPED_ELEMENT -> {
        culprit.hearing("start", start -> start.scope().own(ExitSite::exit));
        game.startThen(loop::stopAsync);
      }
      case CONTINUATION_OF_WHEN_DESTROYED -> {
        loop.whenDestroyed().thenRun(ExitSite::exit);
        game.startThen(loop::close);
      }
      case TIMER -> game.startThen(ExitSite::exit);
      case TASK -> game.startThen(() -> loop.execute(ExitSite::exit));
      case SCRIPT -> game.startThen(() -> loop.startCoroutine(Routine.script(co -> exit())));
      case SCENE -> game.startThen(() -> SceneManager.of(loop).push(enter -> exit()));
    }
  }

  private static void exitInTick(HookedGame game, IUpdateAdapter adapter) {
    game.culprit.on("tick", ExitSite::exit);
    game.start(adapter);
  }

  private static void exitIn(String listener, HookedGame game, Runnable oncePlaying) {
    game.culprit.on(listener, ExitSite::exit);
    game.startThen(oncePlaying);
  }

  private static void exitOnErrorIn(String callback, HookedGame game) {
    game.loop.onError(error -> exit());
    game.culprit.on(
        callback,
        () -> {
          throw new IllegalStateException("broken on purpose");
        });
    game.start();
  }

  private static void exitIf(boolean condition) {
    if (condition) {
      exit();
    }
  }

  private static void exit() {
    System.exit(STATUS);
  }
}
