package io.gameloop;

import java.util.Optional;
import java.util.function.Consumer;

/**
 * The view of a loop that is given to its systems. It has every operation except supplying frames
 * and closing the loop, which are left to the loop's owner. Where one of its five superinterfaces
 * is enough, inject that instead. Its methods may be called from any <a
 * href="package-summary.html#threads">thread</a>.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
public interface IGameLoop
    extends IGameManager, IGameChannels, IGameRegistry, IGameScheduler, IGameEvents {
  /**
   * Sets the loop's time scale, which multiplies each frame's delta from the next frame on. The
   * scale changes the number of fixed steps and not their length, so physics gives the same results
   * in slow motion.
   *
   * @param scale 1 for normal speed, 0.5 for half, 0 to stand still
   * @throws IllegalArgumentException if the scale is negative, NaN or infinite
   * @see #setChannelUnscaled
   */
  void setTimeScale(float scale);

  /** {@return the loop's time scale, which is initially 1} */
  float getTimeScale();

  /** {@return the number of frames that have started, in any state of the game} */
  long getFrameIndex();

  /** {@return the number of fixed steps that have started} */
  long getFixedStepIndex();

  /** {@return the phase that is running, or empty outside the phases of a frame} */
  Optional<GamePhase> getCurrentPhase();

  /**
   * Returns whether the current thread is the loop thread, on which calls take effect immediately
   * instead of being queued. This is always true inside this loop's frames and callbacks. Between
   * frames, it is true on a UI toolkit's own thread if the loop uses that toolkit's adapter. If the
   * loop has no adapter, it is true on the thread that last drove the loop, or on every thread if
   * none has yet.
   *
   * @return true on the loop thread
   */
  boolean isLoopThread();

  /**
   * Adds an action that runs at the end of a phase in every frame, whatever the game's state. For
   * {@link GamePhase#FIXED}, the action runs after each step.
   *
   * @param phase the phase after which the action runs
   * @param name the hook's name in logs
   * @param action the action to run on the loop thread; its failure is reported
   * @return a subscription that removes the hook when it is closed
   */
  Subscription hook(GamePhase phase, String name, Runnable action);

  /**
   * Adds a listener that is called when a callback fails. It receives every failure, including the
   * repeated ones that are left out of the log.
   *
   * @param listener called on the loop thread
   * @return a subscription that removes the listener when it is closed
   */
  Subscription onError(Consumer<GameLoopError> listener);

  /**
   * Queues a command for every {@link IGameCommandHandler} of its type. The command is queued even
   * if this method is called on the loop thread. Commands are delivered in the order in which they
   * were sent, and not before the game is initialized. A command that has no handler is counted,
   * and is logged once for each type.
   *
   * @param command any object; it should be immutable, since it may pass between threads
   * @return false if the command was refused because the queue is full or the loop is destroyed
   */
  boolean send(Object command);

  /**
   * Explains why an element is not ticking. The result lists every cause that applies, such as a
   * paused channel, a disabled scope or a slow listener.
   *
   * @param element any element, registered or not
   * @return a human-readable sentence, whose wording may change
   */
  String explain(IGameElement element);
}
