package io.gameloop.examples.balls.play;

import io.gameloop.IGameRenderable;
import io.gameloop.examples.balls.Arena;
import io.gameloop.examples.balls.Ball;
import io.gameloop.examples.balls.FallingBalls;
import io.gameloop.examples.balls.Paddle;
import io.gameloop.examples.balls.Peg;
import java.awt.Color;

/** Draws the arena, between its last two fixed steps. */
record Field(GameView view, FallingBalls game) implements IGameRenderable {
  private static final int GRID = 40;
  private static final int TRAIL = 7;

  @Override
  public void render(float alpha) {
    view.draw(pen -> draw(pen, alpha));
  }

  private void draw(Pen pen, float alpha) {
    pen.box(Pen.NIGHT, 0, 0, Arena.WIDTH, Arena.HEIGHT, 0);
    for (int line = GRID; line < Arena.WIDTH; line += GRID) {
      pen.box(Pen.PANEL, line, 0, 1, Arena.HEIGHT, 0);
      pen.box(Pen.PANEL, 0, line, Arena.WIDTH, 1, 0);
    }
    game.arena().pegs().forEach(peg -> drawPeg(pen, peg));
    game.arena().balls().forEach(ball -> drawBall(pen, ball, alpha));
    drawPaddle(pen, game.paddle().x(alpha));
  }

  private static void drawPeg(Pen pen, Peg peg) {
    pen.disc(Pen.RAISED, peg.x(), peg.y(), Peg.RADIUS + 2);
    pen.disc(Pen.MUTED, peg.x(), peg.y(), Peg.RADIUS - 2);
    if (peg.glow() > 0) {
      pen.glow(Pen.fade(Pen.AMBER, 0.6f * peg.glow()), peg.x(), peg.y(), 36);
      pen.disc(Pen.fade(Pen.AMBER, peg.glow()), peg.x(), peg.y(), Peg.RADIUS);
    }
  }

  private static void drawBall(Pen pen, Ball ball, float alpha) {
    Color color = Color.getHSBColor(ball.hue(), 0.62f, 1);
    float x = ball.x(alpha);
    float y = ball.y(alpha);
    float radius = ball.radius();
    for (int back = TRAIL; back > 0; back--) {
      float share = 1 - back / (TRAIL + 3f);
      pen.disc(
          Pen.fade(color, 0.16f * share),
          ball.x(alpha - back),
          ball.y(alpha - back),
          radius * share);
    }
    pen.glow(Pen.fade(color, 0.45f), x, y, 2.3f * radius);
    pen.disc(color, x, y, radius);
    pen.glow(Pen.fade(Color.WHITE, 0.8f), x - 0.3f * radius, y - 0.3f * radius, 0.6f * radius);
  }

  private static void drawPaddle(Pen pen, float x) {
    for (int halo = 9; halo >= 0; halo -= 3) {
      float radius = Paddle.RADIUS + halo;
      float reach = Paddle.HALF_WIDTH + radius;
      pen.box(
          Pen.fade(Pen.MINT, halo == 0 ? 1 : 0.07f),
          x - reach,
          Paddle.Y - radius,
          2 * reach,
          2 * radius,
          radius);
    }
  }
}
