package io.gameloop;

import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * Gives access to a game's state and to the transitions between its states. Its methods may be
 * called from any <a href="package-summary.html#threads">thread</a>.
 *
 * <p>Transitions run one at a time, in the order in which they were requested. A transition that is
 * requested from a listener runs after the current one, and one that is requested during a
 * {@linkplain GamePhase pass} begins when that pass ends. After the last listener has run, the
 * state changes, then the {@link #onStateChanged} listeners are called, and then the <a
 * href="package-summary.html#futures">future</a> completes. If the game is in a state that a
 * method's documentation does not mention, the transition does nothing and its future completes.
 *
 * <p>If an init or start listener fails, the remaining listeners are skipped, and every element
 * whose start listener was called is stopped. The state then stays OFF if it was OFF and otherwise
 * becomes STOP, and the future fails with the same cause. If any other listener fails, the failure
 * is reported and the transition continues.
 *
 * <p>Cancelling the future of a queued transition removes it from the queue. Cancelling a running
 * init or start ends it as a failure would. Cancelling any other running transition makes it stop
 * waiting for its listeners' work and finish. When a loop closes, it cancels the futures of queued
 * transitions, of a running init or start, and of transitions that are requested while it closes.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
public interface IGameManager {
  /** {@return the game's state as of the last transition that finished} */
  GameState getState();

  /** {@return whether all init listeners have finished} */
  boolean isInitialized();

  /** {@return an immutable copy of the reasons for which the game is paused} */
  Set<PauseReason> getPauseReasons();

  /**
   * Calls the init listeners, unless the game is already initialized. The state does not change.
   *
   * @return a future that completes when the transition has ended
   */
  CompletableFuture<Void> initializeAsync();

  /**
   * Starts the game, which moves it from OFF or STOP to PLAY. This calls the init listeners, unless
   * the game is already initialized, and then the start listeners.
   *
   * @return a future that completes when the transition has ended
   */
  CompletableFuture<Void> startAsync();

  /**
   * Stops the game, which moves it from PLAY or PAUSE to STOP. Ticking halts when the transition
   * begins, and the stop listeners run in reverse order. All pause reasons and channel pauses are
   * cleared. Timers are not cancelled.
   *
   * @return a future that completes when the transition has ended
   */
  CompletableFuture<Void> stopAsync();

  /**
   * Restarts the game, which moves it from any state except DESTROYED to PLAY. This stops the game
   * if it is running, and then calls the init listeners and the start listeners. State listeners
   * are called with PLAY, even if the game was already playing, and are not called with STOP. All
   * pause reasons and channel pauses are cleared. Timers are not cancelled.
   *
   * @return a future that completes when the transition has ended
   */
  CompletableFuture<Void> restartAsync();

  /**
   * {@linkplain #pauseFor Pauses} the game for the reason {@link PauseReason#MANUAL}.
   *
   * @return a future that completes when the transition has ended
   */
  CompletableFuture<Void> pauseAsync();

  /**
   * {@linkplain #resumeFor Removes} the pause reason {@link PauseReason#MANUAL}. Other reasons
   * remain.
   *
   * @return a future that completes when the transition has ended
   */
  CompletableFuture<Void> resumeAsync();

  /**
   * {@linkplain #resumeFor Removes} every pause reason of kind {@link PauseReason.Kind#MANUAL}. A
   * game that is paused for another kind of reason, such as lost focus, stays paused.
   *
   * @return a future that completes when the transition has ended
   */
  CompletableFuture<Void> resumeAllAsync();

  /**
   * Adds a pause reason to a playing or paused game. If it is the first reason, ticking halts and
   * the pause listeners run. The reasons form a set, so a reason that was added twice is removed by
   * one resume.
   *
   * @param reason the reason to add
   * @return a future that completes when the transition has ended
   */
  CompletableFuture<Void> pauseFor(PauseReason reason);

  /**
   * Removes a pause reason from a paused game. If it was the last reason, the resume listeners run
   * and the game plays again.
   *
   * @param reason the reason to remove; if the game is not paused for it, nothing happens
   * @return a future that completes when the transition has ended
   */
  CompletableFuture<Void> resumeFor(PauseReason reason);

  /**
   * Adds a listener that is called when the state changes and when the game restarts.
   *
   * @param listener called on the loop thread with the new state, before the transition's future
   *     completes
   * @return a subscription that removes the listener when it is closed
   */
  Subscription onStateChanged(Consumer<GameState> listener);

  /**
   * Returns the sub-state, which is the game's own label for what is going on, such as "Boss".
   *
   * @return the label, which is initially empty
   */
  String getSubState();

  /**
   * Sets the sub-state, which is the game's own label for what is going on. It matters only to
   * elements that name it in {@link Registration#subStates}.
   *
   * @param subState the label, or the empty string for none
   */
  void setSubState(String subState);

  /**
   * Adds a listener that is called when the sub-state changes.
   *
   * @param listener called on the loop thread with the new label
   * @return a subscription that removes the listener when it is closed
   */
  Subscription onSubStateChanged(Consumer<String> listener);
}
