package io.gameloop.diagnostics;

import io.gameloop.GameState;
import io.gameloop.PauseReason;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A loop at one instant. It holds names and figures, and none of the game's objects. Descriptions
 * in it are for people, and their wording may change.
 */
public interface LoopSnapshot {
  /** {@return the counters: frame times, overruns, dropped steps, queue depth and more} */
  LoopStats stats();

  /** {@return the game's state} */
  GameState state();

  /** {@return the game's own label for what it is doing} */
  String subState();

  /** {@return why the game is paused, in the order that the reasons were given} */
  Set<PauseReason> pauseReasons();

  /** {@return the loop's time scale} */
  float timeScale();

  /** {@return whether each system is being timed} */
  boolean systemTiming();

  /** {@return the transition that is running, such as {@code "startAsync()"}} */
  Optional<String> runningTransition();

  /** {@return the class and method of the listener whose work that transition waits for} */
  Optional<String> awaitedListener();

  /** {@return the transitions that wait their turn, first to last} */
  List<String> queuedTransitions();

  /** {@return each channel that has been used, by name} */
  List<ChannelSnapshot> channels();

  /** {@return the elements that were asked for, in the loop's order} */
  List<ElementSnapshot> elements();

  /** {@return the number of elements that match the filter, listed or not} */
  int elementCount();

  /** {@return the timers that were asked for, oldest first} */
  List<TimerSnapshot> timers();

  /** {@return the number of timers that match the filter, listed or not} */
  int timerCount();

  /** {@return the coroutines that were asked for, oldest first} */
  List<CoroutineSnapshot> coroutines();

  /** {@return the number of coroutines that match the filter, listed or not} */
  int coroutineCount();

  /**
   * Tells whether the loop was stuck: one thread held it for a whole second while the snapshot
   * waited. Transitions, channels, elements, timers and coroutines could then not be read, and are
   * empty.
   *
   * @return that thread's name and stack, or empty if the snapshot is whole
   */
  Optional<String> stuckThread();
}
