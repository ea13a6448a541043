package io.gameloop.examples.balls.play;

import io.gameloop.IGameRenderable;
import io.gameloop.examples.balls.Arena;
import io.gameloop.examples.balls.FallingBalls;
import io.gameloop.examples.balls.Status;
import io.gameloop.examples.balls.wiring.Wiring;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Toolkit;
import javax.swing.JPanel;

/** Draws the game in every frame and every state. */
final class GameView extends JPanel implements IGameRenderable {
  private final FallingBalls game;
  private final Wiring wiring;
  private float alpha;

  GameView(FallingBalls game, Wiring wiring) {
    this.game = game;
    this.wiring = wiring;
    setPreferredSize(new Dimension(Arena.WIDTH + SideBar.WIDTH, Arena.HEIGHT));
  }

  @Override
  public void render(float alpha) {
    this.alpha = alpha;
    paintImmediately(0, 0, getWidth(), getHeight());
    // X11 would hold frames back in its buffer, which looks like stutter.
    Toolkit.getDefaultToolkit().sync();
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Pen pen = new Pen((Graphics2D) graphics);
    Status status = game.hud().status();
    Field.draw(pen, game, alpha);
    Overlays.draw(pen, status);
    SideBar.draw(pen, status, wiring);
  }
}
