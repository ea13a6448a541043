package io.gameloop.examples.balls.play;

import io.gameloop.GameState;
import io.gameloop.examples.balls.Arena;
import io.gameloop.examples.balls.Status;
import java.awt.Color;

/** Draws the title screen, the menu and the other cards that lie over the field. */
final class Cards {
  private static final float MIDDLE = Arena.WIDTH / 2f;

  private Cards() {}

  /** Draws what goes with a round that is to come, frozen or over. */
  static void round(Pen pen, Status status) {
    if (status.gameplayPaused()) {
      pen.box(Pen.AMBER, MIDDLE - 170, 24, 340, 34, 17);
      pen.centered("Gameplay is paused; the HUD ticks on", Pen.STRONG, Pen.NIGHT, MIDDLE, 46);
    } else if (status.state() == GameState.OFF) {
      dim(pen);
      card(
          pen,
          Pen.MINT,
          220,
          420,
          "Keep them in the air",
          "Paddle 10 points, peg 1. Enter starts.");
    } else if (status.state() == GameState.STOP) {
      dim(pen);
      card(pen, Pen.CORAL, 220, 420, "Time! You scored " + status.score(), "Enter plays again.");
    }
  }

  static void dim(Pen pen) {
    pen.box(Pen.fade(Pen.NIGHT, 0.45f), 0, 0, Arena.WIDTH, Arena.HEIGHT, 0);
  }

  static void unfocused(Pen pen) {
    card(pen, Pen.AMBER, 220, 420, "Paused", "Click the window to go on.");
  }

  static void menu(Pen pen) {
    card(pen, Pen.AMBER, 200, 420, "Menu", "Esc closes it. D opens a dialog over it.");
  }

  static void dialog(Pen pen) {
    card(pen, Pen.CORAL, 305, 360, "Dialog", "A pause reason of its own. D closes it.");
  }

  private static void card(
      Pen pen, Color accent, float top, float width, String title, String hint) {
    float left = MIDDLE - width / 2;
    pen.box(Pen.fade(Color.BLACK, 0.35f), left - 6, top - 4, width + 12, 140, 20);
    pen.box(accent, left, top, width, 124, 14);
    pen.box(Pen.PANEL, left + 1.5f, top + 1.5f, width - 3, 121, 12.5f);
    pen.centered(title, Pen.TITLE, Pen.TEXT, MIDDLE, top + 54);
    pen.centered(hint, Pen.BODY, Pen.MUTED, MIDDLE, top + 86);
  }
}
