package io.gameloop.examples.balls.play;

import io.gameloop.IGameRenderable;
import io.gameloop.examples.balls.Hud;
import io.gameloop.examples.balls.Status;
import io.gameloop.examples.balls.wiring.Wiring;

/** Draws the side bar, and the cards before and after a round. */
record HudView(GameView view, Hud hud, Wiring wiring) implements IGameRenderable {
  @Override
  public void render(float alpha) {
    Status status = hud.status();
    view.draw(pen -> Cards.round(pen, status));
    view.draw(pen -> SideBar.draw(pen, status, wiring));
  }
}
