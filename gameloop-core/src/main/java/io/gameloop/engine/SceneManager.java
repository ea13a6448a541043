package io.gameloop.engine;

import static java.util.Objects.requireNonNull;

import io.gameloop.IGameLoop;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * A loop's stack of scenes.
 *
 * <p>Any thread may call it. Changes run on the loop thread, one at a time and in the order asked;
 * one asked in a pass or a listener begins when that ends. They run in any state of the game, and
 * hold up none of its transitions. Their futures complete on the loop thread. Cancelling one
 * withdraws a change that has not begun, and ends an entry that is waiting for its work as a
 * failure would, though nothing is reported.
 *
 * <p>{@code Transition.waitFor} throws {@link IllegalStateException} for a wait that could never
 * end: in {@code onEnter}, for another change; and for what must follow the game's running
 * transition, such as a level's start, while that transition waits for the change.
 *
 * <p>When the loop closes, all scenes exit, top first, and unfinished changes are cancelled. A
 * change asked after that is ignored with a warning.
 *
 * <p>It is not for users to implement, and may gain methods.
 */
public interface SceneManager {
  /**
   * Returns a loop's one scene manager: the one its engine has, or its container binds.
   *
   * @param loop the loop
   * @return the same manager for every call with that loop
   * @throws IllegalArgumentException if it is no {@code GameLoop}, as a mock is not
   */
  static SceneManager of(IGameLoop loop) {
    return LoopEngine.of(requireNonNull(loop, "loop"));
  }

  /**
   * Covers the top scene, and enters another above it.
   *
   * @param scene the scene to enter
   * @return completes once it has entered; fails with the cause if it could not, by when its scope
   *     is closed and the scene below uncovered
   */
  CompletableFuture<Void> push(IGameScene scene);

  /**
   * Exits the top scene, if there is one, and enters another in its place. The scene below stays
   * covered, unless the entry fails.
   *
   * @param scene the scene to enter
   * @return completes or fails as for {@link #push}
   */
  CompletableFuture<Void> replace(IGameScene scene);

  /**
   * Exits the top scene, if there is one, and uncovers the scene below.
   *
   * @return completes once the scene's scope is closed and the scene below uncovered
   */
  CompletableFuture<Void> pop();

  /**
   * Exits every scene, top first, and uncovers none on the way.
   *
   * @return completes once the last scope is closed
   */
  CompletableFuture<Void> popAll();

  /**
   * Returns the scenes on the stack, including one that is still entering.
   *
   * @return an immutable copy, bottom first
   */
  List<IGameScene> getStack();
}
