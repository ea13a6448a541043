package io.gameloop.javafx;

import static java.util.Objects.requireNonNull;

import io.gameloop.IGameManager;
import io.gameloop.PauseReason;
import io.gameloop.host.FocusHandler;
import javafx.application.Platform;
import javafx.beans.value.ChangeListener;
import javafx.stage.Window;

/**
 * Keeps a game paused for {@link PauseReason#FOCUS} while a window lacks focus: before it is first
 * shown, while it is hidden, and while another window or a dialog has the keyboard.
 */
public final class JavaFxFocusHandler extends FocusHandler {
  private final Window window;
  private final ChangeListener<Boolean> listener = (property, before, now) -> readFocus();
  private volatile boolean closed;

  private JavaFxFocusHandler(IGameManager game, Window window) {
    super(game);
    this.window = window;
  }

  /**
   * Begins to watch a window. On the JavaFX application thread that takes effect in place. From
   * another it is posted there, and not waited for.
   *
   * @param game the game to pause and resume, in any state
   * @param window the game's window, shown or not
   * @return the handler; close it to stop watching before the window or the game ends
   */
  public static JavaFxFocusHandler install(IGameManager game, Window window) {
    JavaFxFocusHandler handler = new JavaFxFocusHandler(game, requireNonNull(window, "window"));
    onApplicationThread(handler::watch);
    return handler;
  }

  @Override
  public void close() {
    closed = true;
    onApplicationThread(this::stopWatching);
    super.close();
  }

  private void watch() {
    // A close on the application thread can overtake an install that another thread posted.
    if (!closed) {
      window.focusedProperty().addListener(listener);
      window.showingProperty().addListener(listener);
      readFocus();
    }
  }

  private void stopWatching() {
    window.focusedProperty().removeListener(listener);
    window.showingProperty().removeListener(listener);
  }

  /** A window that is hidden while it has the focus goes on saying that it is focused. */
  private void readFocus() {
    setFocused(window.isShowing() && window.isFocused());
  }

  /** JavaFX's properties are not thread-safe, and that includes their lists of listeners. */
  private static void onApplicationThread(Runnable work) {
    if (Platform.isFxApplicationThread()) {
      work.run();
    } else {
      Platform.runLater(work);
    }
  }
}
