package io.gameloop;

import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * A game's state, and the transitions between states. Any <a
 * href="package-summary.html#threads">thread</a> may call it.
 *
 * <p>Transitions run one at a time, in the order asked. One asked from a listener runs after the
 * current one, and one asked in a pass begins when that pass ends. The state changes after the last
 * listener, then {@link #onStateChanged} fires, then the <a
 * href="package-summary.html#futures">future</a> completes. From a state that its method does not
 * name, a transition does nothing and its future completes.
 *
 * <p>If an init or start listener fails, the rest are skipped, every element whose start was called
 * hears stop, the state is OFF if it was OFF and else STOP, and the future fails with that cause.
 * Other listeners' failures are reported, and the transition goes on.
 *
 * <p>Cancelling a future takes a queued transition out of the queue, and ends a running init or
 * start as a failure would. Any other running transition stops waiting for work and finishes. A
 * closing loop cancels the futures of queued transitions, of a running init or start, and of any
 * asked while it closes.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
public interface IGameManager {
  /** {@return the state that the last finished transition left} */
  GameState getState();

  /** {@return whether the init listeners have run to their end} */
  boolean isInitialized();

  /** {@return an immutable copy of the reasons for which the game is paused} */
  Set<PauseReason> getPauseReasons();

  /**
   * Calls the init listeners, unless the game is initialized. The state stays as it is.
   *
   * @return completes when the transition has ended
   */
  CompletableFuture<Void> initializeAsync();

  /**
   * Goes from OFF or STOP to PLAY: calls the init listeners, unless the game is initialized, and
   * then the start listeners.
   *
   * @return completes when the transition has ended
   */
  CompletableFuture<Void> startAsync();

  /**
   * Goes from PLAY or PAUSE to STOP. Ticking halts as it begins, and the stop listeners run in
   * reverse order. It clears all pause reasons and channel pauses; timers stay.
   *
   * @return completes when the transition has ended
   */
  CompletableFuture<Void> stopAsync();

  /**
   * Goes from any state but DESTROYED to PLAY: stop if the game is running, then init, then start.
   * State listeners hear PLAY, even if the game was playing, and not STOP. It clears all pause
   * reasons and channel pauses; timers stay.
   *
   * @return completes when the transition has ended
   */
  CompletableFuture<Void> restartAsync();

  /**
   * {@linkplain #pauseFor Pauses for} {@link PauseReason#MANUAL}.
   *
   * @return completes when the transition has ended
   */
  CompletableFuture<Void> pauseAsync();

  /**
   * {@linkplain #resumeFor Lifts} {@link PauseReason#MANUAL}, and no other reason.
   *
   * @return completes when the transition has ended
   */
  CompletableFuture<Void> resumeAsync();

  /**
   * {@linkplain #resumeFor Lifts} every reason of kind {@link PauseReason.Kind#MANUAL}. A game
   * without focus, say, stays paused.
   *
   * @return completes when the transition has ended
   */
  CompletableFuture<Void> resumeAllAsync();

  /**
   * Adds a reason to a playing or paused game. For the first reason, ticking halts and the pause
   * listeners run. Reasons are a set: one given twice is lifted by one resume.
   *
   * @param reason why to pause
   * @return completes when the transition has ended
   */
  CompletableFuture<Void> pauseFor(PauseReason reason);

  /**
   * Lifts a reason from a paused game. If it was the last, the resume listeners run and the game
   * plays.
   *
   * @param reason the reason to lift; one that is not held does nothing
   * @return completes when the transition has ended
   */
  CompletableFuture<Void> resumeFor(PauseReason reason);

  /**
   * Listens for changes of state, and for restarts.
   *
   * @param listener given the new state on the loop thread, before the transition's future
   *     completes
   * @return closing it ends the calls
   */
  Subscription onStateChanged(Consumer<GameState> listener);

  /** {@return the game's own label for what is going on, such as "Boss"; empty at first} */
  String getSubState();

  /**
   * Sets the game's own label. It has no effect on ticking.
   *
   * @param subState the label, or the empty string for none
   */
  void setSubState(String subState);

  /**
   * Listens for changes of the sub-state.
   *
   * @param listener given the new label on the loop thread
   * @return closing it ends the calls
   */
  Subscription onSubStateChanged(Consumer<String> listener);
}
