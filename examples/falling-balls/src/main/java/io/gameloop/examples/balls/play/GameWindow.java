package io.gameloop.examples.balls.play;

import static io.gameloop.GameLoopChannels.GAMEPLAY;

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
    GameView view = new GameView(wired.game(), wiring);
    Keyboard keyboard = new Keyboard(wired.game());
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

    // In Gameplay, so that its alpha holds still whenever the balls do.
    loop.add(view, GAMEPLAY);
    loop.openScope("window").own(SwingFocusHandler.install(loop, window));
    loop.whenDestroyed().whenComplete((done, failure) -> EventQueue.invokeLater(window::dispose));
    window.setVisible(true);
  }
}
