package io.gameloop.tools;

import io.gameloop.IGameSaveable;
import io.gameloop.TimerHandle;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A stored state, and the means to read it. The loop calls it on its own thread. */
public interface IStateSource {
  /** {@return the state, whose parts' states and commands the other two methods can read} */
  LoopState state();

  /**
   * Reads the state of a saveable. It may be asked for one part more than once.
   *
   * @param part the part with the saveable's key
   * @param saveable the saveable
   * @param timers gives the handle of the timer with an index in {@link LoopState#timers}
   * @return a new instance of the saveable's type
   */
  Object readState(LoopState.Part part, IGameSaveable<?> saveable, IntFunction<TimerHandle> timers);

  /**
   * Reads a command, once all saveables have been restored.
   *
   * @param stored a timer's command or a queued one, as {@link #state} holds it
   * @param handledTypes the types that the loop's command handlers take
   * @return the command
   */
  Object readCommand(Object stored, Set<Class<?>> handledTypes);

  /**
   * Called when this state has been restored, before any other capture or restore.
   *
   * @param leftOver what found no place, as {@link LoopTools#restore} gives it
   * @param timers gives the handle of the timer with an index in the timers of {@link #state}
   * @return what each capture is to give as {@link Capture#kept} until another restore succeeds
   */
  default @Nullable Object restored(LoopState leftOver, IntFunction<TimerHandle> timers) {
    return null;
  }

  /**
   * Called when the restore of this state has failed, but not when it is cancelled.
   *
   * @param failure what was thrown
   * @return what the restore is to fail with, and the start too if the restore was part of it
   */
  default RuntimeException failed(RuntimeException failure) {
    return failure;
  }
}
