package io.gameloop.examples.balls.play;

import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static io.gameloop.GameLoopChannels.UI;

import io.gameloop.GamePhase;
import io.gameloop.examples.balls.FallingBalls;
import io.gameloop.examples.balls.wiring.WiredGame;
import io.gameloop.examples.balls.wiring.Wiring;
import io.gameloop.runtime.GameLoop;
import io.gameloop.swing.SwingFocusHandler;
import java.awt.EventQueue;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import javax.swing.JFrame;

/** Ties a window to a game. The event thread is the loop thread, so nothing here needs a lock. */
final class GameWindow {
  private GameWindow() {}

  static void open(WiredGame wired, Wiring wiring) {
    GameLoop loop = wired.loop();
    GameView view = new GameView();
    Keyboard keyboard = new Keyboard(wired.game().controls());
    JFrame window = new JFrame("Falling balls");
    window.add(view);
    window.setResizable(false);
    window.pack();
    window.setLocationRelativeTo(null);
    window.addKeyListener(keyboard);
    window.addWindowFocusListener(
        new WindowAdapter() {
          @Override
          public void windowLostFocus(WindowEvent event) {
            keyboard.releaseAll();
          }
        });
    window.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            loop.closeAsync();
          }
        });

    addViews(loop, wired.game(), view, wiring);
    loop.openScope("window").own(SwingFocusHandler.install(loop, window));
    loop.whenDestroyed().whenComplete((done, failure) -> EventQueue.invokeLater(window::dispose));
    window.setVisible(true);
  }

  private static void addViews(GameLoop loop, FallingBalls game, GameView view, Wiring wiring) {
    // In Gameplay, so that its alpha holds still whenever the balls do.
    loop.add(new Field(view, game), GAMEPLAY);
    loop.register(new HudView(view, game.hud(), wiring)).channel(UI).low().add();
    loop.onStateChanged(new PauseMenu(loop, view)::follow);
    loop.hook(GamePhase.RENDER, "present", view::present);
  }
}
