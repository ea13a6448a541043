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

/** Collects what a frame's elements draw, in the loop's order, and paints it all at once. */
final class GameView extends JPanel {
  private final List<Consumer<Pen>> collected = new ArrayList<>();
  private List<Consumer<Pen>> shown = List.of();

  GameView() {
    setPreferredSize(new Dimension(Arena.WIDTH + SideBar.WIDTH, Arena.HEIGHT));
  }

  /** Adds a drawing to this frame, on top of those before it. */
  void draw(Consumer<Pen> drawing) {
    collected.add(drawing);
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
    shown.forEach(drawing -> drawing.accept(pen));
  }
}
