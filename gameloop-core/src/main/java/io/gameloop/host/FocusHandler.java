package io.gameloop.host;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameState;
import io.gameloop.IGameManager;
import io.gameloop.PauseReason;
import io.gameloop.Subscription;

/**
 * Keeps a game paused for {@link PauseReason#FOCUS} while its window lacks focus. That includes a
 * game that starts or restarts without focus, although starting clears all pause reasons. Other
 * reasons are left alone, so a game paused for a menu stays paused when focus returns.
 *
 * <p>A subclass listens to its toolkit and calls {@link #setFocused}. Focus is assumed until then.
 */
public abstract class FocusHandler implements AutoCloseable {
  private final IGameManager game;
  private final Subscription stateChanges;
  private volatile boolean focused = true;
  private volatile boolean closed;

  /**
   * Begins to watch a game. May be called on any thread, in any state of the game.
   *
   * @param game the game to pause and resume
   */
  protected FocusHandler(IGameManager game) {
    this.game = requireNonNull(game, "game");
    this.stateChanges = game.onStateChanged(this::pauseIfPlayingUnfocused);
  }

  /**
   * Pauses or resumes the game, without waiting for that. Does nothing if the value is unchanged or
   * this handler is closed. Call it from one thread, usually the toolkit's; it need not be the loop
   * thread.
   *
   * @param focused whether the window has focus now
   */
  protected final void setFocused(boolean focused) {
    if (this.focused == focused || closed) {
      return;
    }
    this.focused = focused;
    if (focused) {
      game.resumeFor(PauseReason.FOCUS);
    } else {
      pause();
    }
  }

  /**
   * Stops watching, and lifts this handler's pause if there is one. May be called on any thread,
   * and more than once. A subclass overrides it to remove its toolkit's listeners as well.
   */
  @Override
  public void close() {
    closed = true;
    stateChanges.close();
    if (!focused) {
      focused = true;
      game.resumeFor(PauseReason.FOCUS);
    }
  }

  private void pauseIfPlayingUnfocused(GameState state) {
    if (state == GameState.PLAY && !focused) {
      pause();
    }
  }

  private void pause() {
    game.pauseFor(PauseReason.FOCUS);
    // A close on another thread may have asked for its resume just ahead of this pause.
    if (closed) {
      game.resumeFor(PauseReason.FOCUS);
    }
  }
}
