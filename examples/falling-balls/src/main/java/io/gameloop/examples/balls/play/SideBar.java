package io.gameloop.examples.balls.play;

import io.gameloop.examples.balls.Arena;
import io.gameloop.examples.balls.RoundTimer;
import io.gameloop.examples.balls.Status;
import io.gameloop.examples.balls.wiring.Wiring;
import java.awt.Color;

/** Draws the HUD and the keys. */
final class SideBar {
  static final int WIDTH = 290;
  private static final int LEFT = Arena.WIDTH + 24;
  private static final int INNER = WIDTH - 48;
  private static final int SECOND_COLUMN = LEFT + 126;

  private SideBar() {}

  static void draw(Pen pen, Status status, Wiring wiring) {
    pen.box(Pen.PANEL, Arena.WIDTH, 0, WIDTH, Arena.HEIGHT, 0);
    pen.text("Falling balls", Pen.TITLE, Pen.TEXT, LEFT, 48);
    pen.text("wiring: " + wiring, Pen.BODY, Pen.MUTED, LEFT, 72);
    drawRound(pen, status);
    drawState(pen, status);
    drawKeys(pen, status);
  }

  private static void drawRound(Pen pen, Status status) {
    Color urgency = status.secondsLeft() < 5 ? Pen.CORAL : Pen.MINT;
    pen.text("SCORE", Pen.LABEL, Pen.MUTED, LEFT, 116);
    pen.text(String.valueOf(status.score()), Pen.FIGURE, Pen.TEXT, LEFT, 152);
    pen.text("TIME LEFT", Pen.LABEL, Pen.MUTED, SECOND_COLUMN, 116);
    pen.text("%.1f".formatted(status.secondsLeft()), Pen.FIGURE, urgency, SECOND_COLUMN, 152);
    pen.box(Pen.RAISED, LEFT, 168, INNER, 6, 3);
    pen.box(urgency, LEFT, 168, INNER * status.secondsLeft() / RoundTimer.ROUND_SECONDS, 6, 3);
  }

  private static void drawState(Pen pen, Status status) {
    Color color =
        switch (status.state()) {
          case PLAY -> Pen.MINT;
          case PAUSE -> Pen.AMBER;
          case OFF, STOP, DESTROYED -> Pen.CORAL;
        };
    drawFact(pen, "STATE", status.state().name(), color, LEFT, 212);
    drawFact(
        pen, "HUD CLOCK", "%.1f s".formatted(status.hudSeconds()), Pen.TEXT, SECOND_COLUMN, 212);
    drawFact(
        pen,
        "PAUSE REASONS",
        status.reasonsText(),
        status.reasons().isEmpty() ? Pen.TEXT : Pen.AMBER,
        LEFT,
        264);
  }

  private static void drawFact(Pen pen, String label, String value, Color color, int x, int y) {
    pen.text(label, Pen.LABEL, Pen.MUTED, x, y);
    pen.text(value, Pen.STRONG, color, x, y + 22);
  }

  private static void drawKeys(Pen pen, Status status) {
    pen.box(Pen.RAISED, LEFT, 306, INNER, 1, 0);
    int top = 318;
    drawKey(pen, "← →", "Move the paddle", false, top);
    for (Key key : Key.values()) {
      top += 29;
      drawKey(pen, key.cap, key.meaning, key.isLit(status), top);
    }
  }

  private static void drawKey(Pen pen, String cap, String meaning, boolean lit, int top) {
    pen.box(lit ? Pen.AMBER : Pen.RAISED, LEFT, top, 56, 24, 6);
    pen.centered(cap, Pen.LABEL, lit ? Pen.NIGHT : Pen.TEXT, LEFT + 28, top + 16);
    pen.text(meaning, Pen.BODY, lit ? Pen.AMBER : Pen.TEXT, LEFT + 70, top + 17);
  }
}
