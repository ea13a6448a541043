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
   * {@linkplain #push(IGameScene) Pushes} a scene behind a loading screen. The loading screen is
   * entered first, as the top scene, and ticks and renders while {@code scene} enters below it. The
   * elements of {@code scene} catch up meanwhile, but nothing of it ticks, renders or fires until
   * its entry is done. Then the loading screen exits. It also exits if the entry fails.
   *
   * @param scene the scene to enter, which hears neither {@code onCovered} nor {@code onUncovered}
   *     on account of the loading screen
   * @param loadingScreen the scene to show meanwhile
   * @return completes once the loading screen has left; fails with the cause if either scene could
   *     not enter, by when both have left
   */
  CompletableFuture<Void> push(IGameScene scene, IGameScene loadingScreen);

  /**
   * Exits the top scene, if there is one, and enters another in its place. The scene below stays
   * covered, unless the entry fails.
   *
   * @param scene the scene to enter
   * @return completes or fails as for {@link #push(IGameScene)}
   */
  CompletableFuture<Void> replace(IGameScene scene);

  /**
   * {@linkplain #replace(IGameScene) Replaces} the top scene, and shows a loading screen while the
   * new one enters.
   *
   * @param scene the scene to enter
   * @param loadingScreen the scene to show meanwhile
   * @return completes or fails as for {@link #push(IGameScene, IGameScene)}
   */
  CompletableFuture<Void> replace(IGameScene scene, IGameScene loadingScreen);

  /**
   * Exits a scene wherever it is in the stack, and does nothing if it is not there. The scene below
   * hears {@code onUncovered} only if it becomes the top.
   *
   * @param scene the scene, by identity; of several entries of one scene, the highest is meant
   * @return completes once the scene's scope is closed
   */
  CompletableFuture<Void> remove(IGameScene scene);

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
