package io.gameloop.engine;

import io.gameloop.Transition;

/**
 * One screen of a game, such as a level or a menu, on a {@link SceneManager}'s stack.
 *
 * <p>Every method runs on the loop thread. What one throws is reported. Only a failure to enter
 * stops the change.
 */
@FunctionalInterface
public interface IGameScene {
  /**
   * Builds the scene, after the scene below has been covered. If this fails, by throwing or through
   * its work, or the change is cancelled while it waits, the scope is closed and {@link #onExit} is
   * not called.
   *
   * @param transition takes slow work, which later scene changes wait for; its scope takes the
   *     scene's systems and timers, and lasts until the scene leaves the stack
   */
  void onEnter(Transition transition);

  /** Runs when another scene is about to enter on top of this one. */
  default void onCovered() {}

  /** Runs when this scene is on top again, after the one above has left. */
  default void onUncovered() {}

  /** Runs once the scene is off the stack, before its scope closes and its systems hear stop. */
  default void onExit() {}

  /**
   * Says whether the scopes of all scenes below are disabled while this one is on the stack. They
   * are still rendered, unless this scene is {@linkplain SceneLayer#OPAQUE opaque}. It is read
   * once, before {@link #onEnter}.
   *
   * @return true by default; false for an overlay under which the game goes on
   */
  default boolean pausesScenesBelow() {
    return true;
  }

  /**
   * Says where this scene's elements are rendered. It is read once, before {@link #onEnter}.
   *
   * @return {@link SceneLayer#SHARED} by default
   */
  default SceneLayer sceneLayer() {
    return SceneLayer.SHARED;
  }
}
