package io.gameloop.examples.balls.play;

import io.gameloop.PauseReason;
import io.gameloop.examples.balls.Status;
import java.awt.event.KeyEvent;

/** The keys other than the arrows, as the side bar lists them. */
enum Key {
  DROP(KeyEvent.VK_SPACE, "Space", "Drop an extra ball"),
  START(KeyEvent.VK_ENTER, "Enter", "Start"),
  MENU(KeyEvent.VK_ESCAPE, "Esc", "Pause menu"),
  DIALOG(KeyEvent.VK_D, "D", "Dialog over it"),
  FREEZE(KeyEvent.VK_G, "G", "Pause Gameplay alone"),
  SLOW(KeyEvent.VK_S, "S", "Slow motion"),
  RESTART(KeyEvent.VK_R, "R", "Restart"),
  SAVE(KeyEvent.VK_F5, "F5", "Save"),
  LOAD(KeyEvent.VK_F9, "F9", "Load");

  final int code;
  final String cap;
  final String meaning;

  Key(int code, String cap, String meaning) {
    this.code = code;
    this.cap = cap;
    this.meaning = meaning;
  }

  /** Returns whether what it toggles is on. */
  boolean isLit(Status status) {
    return switch (this) {
      case MENU -> status.reasons().contains(PauseReason.MENU);
      case DIALOG -> status.reasons().contains(PauseReason.DIALOG);
      case FREEZE -> status.gameplayPaused();
      case SLOW -> status.timeScale() < 1;
      case DROP, START, RESTART, SAVE, LOAD -> false;
    };
  }
}
