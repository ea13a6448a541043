package io.gameloop;

/**
 * An element whose state goes into the game's saves and recordings. The module {@code
 * gameloop-save} makes those.
 *
 * <p>The key, the type and the version are read once, on the thread that adds the element. Adding a
 * second element with a key that is taken throws a {@link GameLoopException} that names both.
 *
 * @param <S> the type of the state, usually a record
 */
public interface IGameSaveable<S> extends IGameElement {
  /**
   * Returns the name under which the state is stored.
   *
   * @return a name that is not blank, is unique in the loop, and stays the same between releases of
   *     the game
   */
  String getSaveKey();

  /** {@return the class of the state} */
  Class<S> getSaveType();

  /**
   * Returns the version of the state's shape. Raise it when older saves need a migration.
   *
   * @return at least 1, which is the default
   */
  default int getSaveVersion() {
    return 1;
  }

  /**
   * Called on the loop thread, between two frames. The result is encoded later, on another thread.
   *
   * @return a copy of the state, which the game does not change afterwards
   */
  S save();

  /**
   * Called on the loop thread, between two frames and in element order. It may add and remove
   * elements or change the scene, and the saveables that this brings in are restored in turn.
   *
   * @param state what {@link #save} returned, in this game or in another
   */
  void restore(S state);
}
