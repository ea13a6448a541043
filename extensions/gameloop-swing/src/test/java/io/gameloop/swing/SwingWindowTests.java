package io.gameloop.swing;

import static io.gameloop.GameState.PAUSE;
import static io.gameloop.GameState.PLAY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import io.gameloop.GameState;
import io.gameloop.IGameRenderable;
import io.gameloop.PauseReason;
import io.gameloop.runtime.GameLoop;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import javax.swing.JFrame;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Real windows that take the focus from each other. Holds the Swing sample of docs/hosts.md. */
@Timeout(60)
class SwingWindowTests {
  private final GameLoop loop = new GameLoop();
  private final BlockingQueue<GameState> states = new LinkedBlockingQueue<>();
  private JFrame window;
  private JFrame otherWindow;

  @BeforeEach
  void makeWindows() throws Exception {
    assumeFalse(GraphicsEnvironment.isHeadless(), "There is no display. Try xvfb-run.");
    loop.onStateChanged(states::add);
    EventQueue.invokeAndWait(
        () -> {
          window = new JFrame("Game");
          window.setBounds(0, 0, 200, 200);
          otherWindow = new JFrame("Other");
          otherWindow.setBounds(300, 0, 200, 200);
        });
  }

  @AfterEach
  void close() throws Exception {
    loop.close();
    if (window != null) {
      EventQueue.invokeAndWait(window::dispose);
      EventQueue.invokeAndWait(otherWindow::dispose);
    }
  }

  private void play() {
    loop.setUpdateAdapter(SwingAdapter.hz(60));
    loop.add((IGameRenderable) alpha -> window.repaint());
    SwingFocusHandler.install(loop, window);

    window.setDefaultCloseOperation(JFrame.DO_NOTHING_ON_CLOSE);
    window.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            loop.closeAsync().thenRun(window::dispose);
          }
        });
    window.setVisible(true);
    loop.startAsync();
  }

  @Test
  void theGameFollowsTheFocusEvenAcrossARestart() throws Exception {
    EventQueue.invokeAndWait(this::play);
    // It starts before the window has been given the focus.
    expect(PLAY, PAUSE, PLAY);

    focus(otherWindow);
    expect(PAUSE);
    loop.restartAsync();
    expect(PLAY, PAUSE);
    assertThat(loop.call(loop::getPauseReasons).get()).containsExactly(PauseReason.FOCUS);

    focus(window);
    expect(PLAY);
  }

  @Test
  void closingTheWindowClosesTheLoopFirst() throws Exception {
    CompletableFuture<GameState> whenDisposed = new CompletableFuture<>();
    window.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosed(WindowEvent event) {
            whenDisposed.complete(loop.getState());
          }
        });
    EventQueue.invokeAndWait(this::play);

    EventQueue.invokeLater(
        () -> window.dispatchEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSING)));

    assertThat(whenDisposed.get()).isEqualTo(GameState.DESTROYED);
  }

  @Test
  void aHandlerCanBeInstalledAndClosedFromAnotherThread() throws Exception {
    loop.setUpdateAdapter(SwingAdapter.hz(60));
    loop.startAsync();
    expect(PLAY);

    SwingFocusHandler handler = SwingFocusHandler.install(loop, window);
    expect(PAUSE);
    handler.close();

    expect(PLAY);
    assertThat(window.getWindowFocusListeners()).isEmpty();
  }

  private void expect(GameState... expected) throws InterruptedException {
    for (GameState state : expected) {
      assertThat(states.take()).isEqualTo(state);
    }
  }

  private static void focus(JFrame frame) {
    EventQueue.invokeLater(
        () -> {
          frame.setVisible(true);
          frame.toFront();
          frame.requestFocus();
        });
  }
}
