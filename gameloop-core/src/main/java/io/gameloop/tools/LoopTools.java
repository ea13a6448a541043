package io.gameloop.tools;

import io.gameloop.GameLoopException;
import io.gameloop.Subscription;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/**
 * Saves, restores, records and replays one loop. Any thread may call these methods, unless one says
 * otherwise. Their futures complete on the loop thread, and are cancelled if the loop closes first.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
public interface LoopTools {
  /**
   * Captures a playing or paused game between two frames. If this is called in a callback, it waits
   * for the end of that frame. Only the saveables' {@code save()} calls take any time on the loop
   * thread.
   *
   * @return the capture; fails with a {@link GameLoopException} if the game is not started, or if a
   *     saveable fails, in which case the message names its key
   */
  CompletableFuture<Capture> capture();

  /**
   * Captures the game at once, for a recorder's {@link IRecorder#frameEnded} or between the turns
   * of a replay.
   *
   * @return the capture, or empty if the game is not started or a restore is under way
   * @throws GameLoopException if a saveable fails
   * @throws IllegalStateException if this is not the loop thread, or a frame is in progress
   */
  Optional<Capture> captureNow();

  /**
   * Returns how the game and its channels are paused now, which a save leaves out.
   *
   * @return what {@link Capture#pauses} would give
   * @throws IllegalStateException outside the loop's callbacks and the continuations of its futures
   */
  List<Input> pauses();

  /**
   * Sends a command as {@link io.gameloop.IGameLoop#send} does, and says when it has been handled.
   * No capture can come between the command's handlers and that notice, so a tool can tell exactly
   * which commands a capture holds.
   *
   * @param command the command
   * @param handled runs on the loop thread right after the handlers, even if there are none or one
   *     of them throws. It does not run if the command is dropped.
   * @return false if the queue is full or the loop is destroyed
   */
  boolean send(Object command, Runnable handled);

  /**
   * Restores a state between two frames. No channel runs until it is done. If the game is not
   * started, the restore becomes the last step of the next start, which fails if it does.
   *
   * <p>If the restore fails once something has changed, the state from just before is put back.
   *
   * @param source what to restore
   * @return the parts that no saveable took and the timers whose scope was not found, with the
   *     source's clocks and no commands; fails with what the source threw, or with a {@link
   *     GameLoopException} that names the key of the saveable that failed
   */
  CompletableFuture<LoopState> restore(IStateSource source);

  /**
   * Begins to tell a recorder of all that comes from outside the loop's callbacks. A game that has
   * not begun to start is recorded at once; any other from the next moment at which it can be
   * {@linkplain #capture captured}.
   *
   * @param recorder the recorder
   * @return the subscription; closing it ends the calls
   * @throws IllegalStateException if the loop is destroyed
   */
  Subscription record(IRecorder recorder);

  /**
   * Takes over a new loop that is driven by hand, in order to replay a recording in it.
   *
   * @return the player
   * @throws IllegalStateException if the loop has an adapter, has run a frame, or is being recorded
   *     or replayed; or if this is called in one of its callbacks
   */
  Player replay();

  /** {@return the types that the command handlers take now} Call it on the loop thread. */
  Set<Class<?>> commandTypes();

  /** {@return the types of event that are subscribed to now} Call it on the loop thread. */
  Set<Class<?>> eventTypes();

  /**
   * Writes a warning to the loop's log.
   *
   * @param message the text, which is kept to one line
   */
  void warn(String message);

  /**
   * Writes an error to the loop's log.
   *
   * @param message the text, which is kept to one line
   * @param cause the failure
   */
  void error(String message, Throwable cause);
}
