package io.gameloop.examples.balls.play;

import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static io.gameloop.GameLoopChannels.UI;

import io.gameloop.GamePhase;
import io.gameloop.examples.balls.FallingBalls;
import io.gameloop.examples.balls.wiring.WiredGame;
import io.gameloop.examples.balls.wiring.Wiring;
import io.gameloop.runtime.GameLoop;
import io.gameloop.save.GameReplay;
import io.gameloop.swing.SwingFocusHandler;
import java.awt.EventQueue;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import javax.swing.JFrame;

/** Ties a window to a game. The event thread is the loop thread, so nothing here needs a lock. */
final class GameWindow {
  private GameWindow() {}

  /** Opens a window to play in. */
  static void open(WiredGame wired, Options options) {
    GameLoop loop = wired.loop();
    GameView view = new GameView();
    Recording recording = new Recording();
    if (options.record() != null) {
      recording.beginWithFirstRound(loop, view, options.record());
    }
    // The recording ends first, or its replay would close the window too.
    JFrame window = create(wired, view, options.wiring(), recording::end);
    Keyboard keyboard =
        new Keyboard(wired.game().controls(), new SaveSlot(wired, view, options.save()));
    window.addKeyListener(keyboard);
    window.addWindowFocusListener(
        new WindowAdapter() {
          @Override
          public void windowLostFocus(WindowEvent event) {
            keyboard.releaseAll();
          }
        });
    loop.openScope("window").own(SwingFocusHandler.install(loop, window));
    window.setVisible(true);
  }

  /** Opens a window that listens to neither keys nor focus, since either would change the game. */
  static void openReplay(WiredGame wired, Wiring wiring, GameReplay replay) {
    GameView view = new GameView();
    JFrame window = create(wired, view, wiring, () -> {});
    window.setTitle("Falling balls: replay");
    window.setVisible(true);
    new ReplayDriver(wired.loop(), replay, view).start();
  }

  private static JFrame create(
      WiredGame wired, GameView view, Wiring wiring, Runnable beforeClose) {
    GameLoop loop = wired.loop();
    JFrame window = new JFrame("Falling balls");
    window.add(view);
    window.setResizable(false);
    window.pack();
    window.setLocationRelativeTo(null);
    window.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            beforeClose.run();
            loop.closeAsync();
          }
        });
    addViews(loop, wired.game(), view, wiring);
    loop.whenDestroyed().whenComplete((done, failure) -> EventQueue.invokeLater(window::dispose));
    return window;
  }

  private static void addViews(GameLoop loop, FallingBalls game, GameView view, Wiring wiring) {
    // In Gameplay, so that its alpha holds still whenever the balls do.
    loop.add(new Field(view, game), GAMEPLAY);
    loop.register(new HudView(view, game.hud(), wiring)).channel(UI).low().add();
    loop.onStateChanged(new PauseMenu(loop, view)::follow);
    loop.hook(GamePhase.RENDER, "present", view::present);
  }
}
