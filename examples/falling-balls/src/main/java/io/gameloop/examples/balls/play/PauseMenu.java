package io.gameloop.examples.balls.play;

import io.gameloop.GameScope;
import io.gameloop.GameState;
import io.gameloop.IGameLoop;
import io.gameloop.IGameRenderable;
import io.gameloop.PauseReason;
import io.gameloop.Transition;
import io.gameloop.engine.IGameScene;
import io.gameloop.engine.SceneLayer;
import io.gameloop.engine.SceneManager;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The scene over a paused game. As an overlay it is drawn last, whatever the priorities. */
final class PauseMenu implements IGameScene {
  private record Drawing(GameView view, Consumer<Pen> drawing) implements IGameRenderable {
    @Override
    public void render(float alpha) {
      view.draw(drawing);
    }
  }

  private final IGameLoop loop;
  private final GameView view;

  PauseMenu(IGameLoop loop, GameView view) {
    this.loop = loop;
    this.view = view;
  }

  /** Keeps the menu on the stack for as long as the game is paused, whoever paused it. */
  void follow(GameState state) {
    if (state == GameState.PAUSE) {
      SceneManager.of(loop).push(this);
    } else if (state != GameState.DESTROYED) {
      SceneManager.of(loop).remove(this);
    }
  }

  @Override
  public SceneLayer sceneLayer() {
    return SceneLayer.OVERLAY;
  }

  @Override
  public void onEnter(Transition transition) {
    GameScope scope = transition.scope();
    scope.add(new Drawing(view, Cards::dim));
    addCard(scope, Cards::unfocused, Set.of(PauseReason.FOCUS)::equals);
    addCard(scope, Cards::menu, reasons -> reasons.contains(PauseReason.MENU));
    addCard(scope, Cards::dialog, reasons -> reasons.contains(PauseReason.DIALOG));
  }

  private void addCard(GameScope scope, Consumer<Pen> card, Predicate<Set<PauseReason>> isShown) {
    scope.register(new Drawing(view, card)).when(() -> isShown.test(loop.getPauseReasons())).add();
  }
}
