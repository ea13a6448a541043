package io.gameloop.examples.balls.play;

import io.gameloop.examples.balls.Arena;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Toolkit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** Collects what a frame's elements draw, in the loop's order, and paints it all at once. */
final class GameView extends JPanel {
  private final List<Consumer<Pen>> collected = new ArrayList<>();
  private List<Consumer<Pen>> shown = List.of();
  private @Nullable Message message;

  GameView() {
    setPreferredSize(new Dimension(Arena.WIDTH + SideBar.WIDTH, Arena.HEIGHT));
  }

  /** Adds a drawing to this frame, on top of those before it. */
  void draw(Consumer<Pen> drawing) {
    collected.add(drawing);
  }

  /** Shows a message over everything else, in place of the last one. */
  void say(String text, int seconds) {
    message = Message.of(text, Pen.MINT, seconds);
    repaint();
  }

  /** Shows what went wrong, and prints it too, where it stays and can be copied. */
  void complain(String text) {
    System.err.println(text);
    message = Message.of(text, Pen.CORAL, 10);
    repaint();
  }

  /** Returns the last message, or an empty text. */
  String lastMessage() {
    return message == null ? "" : message.text();
  }

  /** Puts the frame on the screen. */
  void present() {
    shown = List.copyOf(collected);
    collected.clear();
    paintImmediately(0, 0, getWidth(), getHeight());
    // X11 would hold frames back in its buffer, which looks like stutter.
    Toolkit.getDefaultToolkit().sync();
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Pen pen = new Pen((Graphics2D) graphics);
    if (shown.isEmpty()) {
      pen.box(Pen.NIGHT, 0, 0, getWidth(), getHeight(), 0);
    }
    shown.forEach(drawing -> drawing.accept(pen));
    if (message != null) {
      message.draw(pen);
    }
  }
}
