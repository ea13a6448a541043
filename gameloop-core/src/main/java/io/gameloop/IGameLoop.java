package io.gameloop;

import java.util.Optional;
import java.util.function.Consumer;

/**
 * A loop as its systems see it: all but supplying frames and closing, which belong to its owner.
 * Inject one of the four narrower interfaces where that is enough. Any <a
 * href="package-summary.html#threads">thread</a> may call it.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
public interface IGameLoop extends IGameManager, IGameChannels, IGameRegistry, IGameScheduler {
  /**
   * From the next frame, multiplies each frame's delta. That changes the number of fixed steps and
   * not their size, so physics gives the same results in slow motion.
   *
   * @param scale 1 for normal speed, 0.5 for half, 0 to stand still
   * @throws IllegalArgumentException if the scale is negative, NaN or infinite
   * @see #setChannelUnscaled
   */
  void setTimeScale(float scale);

  /** {@return the loop's time scale, 1 at first} */
  float getTimeScale();

  /** {@return the number of frames started, in any state} */
  long getFrameIndex();

  /** {@return the number of fixed steps started} */
  long getFixedStepIndex();

  /** {@return the phase that is running, or empty outside the phases of a frame} */
  Optional<GamePhase> getCurrentPhase();

  /**
   * Tells whether calls from this thread take effect in place. That is so inside this loop's frames
   * and callbacks. Between frames it is so on a toolkit's own thread, under that toolkit's adapter;
   * and with no adapter, on the thread that last drove the loop, or on any thread until one has.
   *
   * @return true on the loop thread
   */
  boolean isLoopThread();

  /**
   * Runs an action at the end of a phase in every frame, whatever the game's state. For {@link
   * GamePhase#FIXED} it runs after each step.
   *
   * @param phase the phase to follow
   * @param name names the hook in logs
   * @param action runs on the loop thread; its failure is reported
   * @return closing it ends the calls
   */
  Subscription hook(GamePhase phase, String name, Runnable action);

  /**
   * Listens for callbacks that fail. It hears every failure, also the repeats that the log holds
   * back.
   *
   * @param listener called on the loop thread
   * @return closing it ends the calls
   */
  Subscription onError(Consumer<GameLoopError> listener);

  /**
   * Queues a command for every {@link IGameCommandHandler} of its type, even on the loop thread.
   * Commands keep their order, and are held until the game is initialized. One with no handler is
   * counted, and logged once for its type.
   *
   * @param command any object; best immutable, since it may cross threads
   * @return false if it was refused, because the queue is full or the loop destroyed
   */
  boolean send(Object command);

  /**
   * Answers "why is this not ticking?" with every cause that holds, such as a paused channel, a
   * disabled scope or a slow listener.
   *
   * @param element any element, registered or not
   * @return a sentence for people; its wording may change
   */
  String explain(IGameElement element);
}
