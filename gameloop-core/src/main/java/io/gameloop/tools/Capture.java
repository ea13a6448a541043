package io.gameloop.tools;

import io.gameloop.GameLoopException;
import io.gameloop.TimerHandle;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A loop as it was between two frames. It is immutable, and any thread may read it.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
public interface Capture {
  /** {@return what can be saved, holding the very objects that the game gave} */
  LoopState state();

  /**
   * Finds a timer whose handle is part of a saveable's state.
   *
   * @param handle the handle
   * @return its index in {@link LoopState#timers}, or -1 if it is not among those
   */
  int indexOf(TimerHandle handle);

  /**
   * Describes a command timer that was not pending. A tool that meets such a handle in a state adds
   * this to the timers that it stores, so that the game can reschedule it after a restore.
   *
   * @param handle a handle that {@link #indexOf} does not find
   * @return its description
   * @throws GameLoopException if the timer has a {@code Runnable}, or is pending in a scope that
   *     could not be found again
   */
  LoopState.Timer describeEnded(TimerHandle handle);

  /** {@return the types that the loop's command handlers took} */
  Set<Class<?>> commandTypes();

  /**
   * {@return a description of each timer, coroutine, task or saveable that the state leaves out}
   */
  List<String> unsaved();

  /** {@return the inputs that would pause a playing game and its channels as these were paused} */
  List<Input> pauses();

  /** {@return the number of pieces of slow work so far, which {@link Player#open} needs} */
  long workCount();

  /** {@return what {@link IStateSource#restored} gave at the loop's last restore, or null} */
  @Nullable Object kept();
}
