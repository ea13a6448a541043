package io.gameloop.diagnostics;

import io.gameloop.GameState;
import io.gameloop.PauseReason;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The state of a loop at one instant. A snapshot holds only names and figures, and no references to
 * the game's objects. Its descriptions are meant to be read by people, and their wording may
 * change.
 */
public interface LoopSnapshot {
  /** {@return the loop's counters, such as frame times, overruns, dropped steps and queue depth} */
  LoopStats stats();

  /** {@return the game's state} */
  GameState state();

  /** {@return the sub-state, which is the game's own label for what it is doing} */
  String subState();

  /** {@return the reasons for which the game is paused, in the order in which they were added} */
  Set<PauseReason> pauseReasons();

  /** {@return the loop's time scale} */
  float timeScale();

  /** {@return whether each system is being timed} */
  boolean systemTiming();

  /** {@return the transition that is running, such as {@code "startAsync()"}} */
  Optional<String> runningTransition();

  /**
   * {@return the class and method of the listener whose work the running transition is waiting for}
   */
  Optional<String> awaitedListener();

  /** {@return the transitions that are queued, in the order in which they will run} */
  List<String> queuedTransitions();

  /** {@return every channel that has been used, in order of name} */
  List<ChannelSnapshot> channels();

  /** {@return the requested elements, in the loop's order} */
  List<ElementSnapshot> elements();

  /** {@return the number of elements that match the filter, including those that are not listed} */
  int elementCount();

  /** {@return the requested timers, oldest first} */
  List<TimerSnapshot> timers();

  /** {@return the number of timers that match the filter, including those that are not listed} */
  int timerCount();

  /** {@return the requested coroutines, oldest first} */
  List<CoroutineSnapshot> coroutines();

  /**
   * {@return the number of coroutines that match the filter, including those that are not listed}
   */
  int coroutineCount();

  /** {@return the requested subscriptions to events, oldest first} */
  List<SubscriptionSnapshot> subscriptions();

  /**
   * {@return the number of subscriptions that match the filter, including those that are not
   * listed}
   */
  int subscriptionCount();

  /**
   * {@return the ten worst timed frames of the last ten minutes, worst first} They are ranked by
   * their own time and {@linkplain FrameTrace#tookBefore that before them} together.
   */
  List<FrameTrace> worstFrames();

  /**
   * Describes the thread on which the loop was stuck, if it was. A loop counts as stuck if one
   * thread kept it busy for a whole second while the snapshot waited. The transitions, channels,
   * elements, timers and coroutines cannot be read then, and are empty.
   *
   * @return that thread's name and stack trace, or empty if the snapshot is complete
   */
  Optional<String> stuckThread();
}
