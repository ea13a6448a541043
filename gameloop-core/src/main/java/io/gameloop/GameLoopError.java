package io.gameloop;

/**
 * Describes the failure of a callback to the listeners of {@link IGameLoop#onError}. Instances are
 * immutable.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
public interface GameLoopError {
  /** {@return the element, action, routine or task that failed} */
  Object source();

  /**
   * {@return the name of the method that failed, or "timer", "coroutine", "hook", "event", "when"
   * or "task"}
   */
  String callback();

  /** {@return the exception that the callback threw, or with which its asynchronous work failed} */
  Throwable cause();
}
