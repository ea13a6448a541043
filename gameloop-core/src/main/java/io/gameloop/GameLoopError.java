package io.gameloop;

/**
 * A callback's failure, as {@link IGameLoop#onError} hears it. Immutable.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
public interface GameLoopError {
  /** {@return the element, action, routine or task that failed} */
  Object source();

  /** {@return the name of the method that failed, or "timer", "coroutine", "hook" or "task"} */
  String callback();

  /** {@return what was thrown, or what its work failed with} */
  Throwable cause();
}
