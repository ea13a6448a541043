package io.gameloop.swing;

import static java.util.Objects.requireNonNull;

import io.gameloop.IGameManager;
import io.gameloop.PauseReason;
import io.gameloop.host.FocusHandler;
import java.awt.EventQueue;
import java.awt.Window;
import java.awt.event.WindowEvent;
import java.awt.event.WindowFocusListener;

/**
 * Keeps a game paused for {@link PauseReason#FOCUS} while a window lacks focus: before it is first
 * shown, while it is minimized, and while another window or a dialog has the keyboard.
 */
public final class SwingFocusHandler extends FocusHandler {
  private final Window window;
  private final WindowFocusListener listener =
      new WindowFocusListener() {
        @Override
        public void windowGainedFocus(WindowEvent event) {
          setFocused(true);
        }

        @Override
        public void windowLostFocus(WindowEvent event) {
          setFocused(false);
        }
      };

  private SwingFocusHandler(IGameManager game, Window window) {
    super(game);
    this.window = window;
  }

  /**
   * Begins to watch a window. On the event thread that takes effect in place. From another it is
   * posted there, and not waited for.
   *
   * @param game the game to pause and resume, in any state
   * @param window the game's window, shown or not
   * @return the handler; close it to stop watching before the window or the game ends
   */
  public static SwingFocusHandler install(IGameManager game, Window window) {
    SwingFocusHandler handler = new SwingFocusHandler(game, requireNonNull(window, "window"));
    window.addWindowFocusListener(handler.listener);
    Runnable readFocus = () -> handler.setFocused(window.isFocused());
    if (EventQueue.isDispatchThread()) {
      readFocus.run();
    } else {
      EventQueue.invokeLater(readFocus);
    }
    return handler;
  }

  @Override
  public void close() {
    window.removeWindowFocusListener(listener);
    super.close();
  }
}
