package io.gameloop.internal.element;

import io.gameloop.GameState;
import io.gameloop.PauseReason;
import io.gameloop.internal.channel.Channel;
import io.gameloop.internal.channel.Channels;
import io.gameloop.internal.collect.Subscribers;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.monitor.Profiler;
import io.gameloop.internal.tick.ConditionSpec;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * The state of the game, and the listeners for its changes. Only the game's transitions change the
 * state. Any thread may read the volatile fields.
 */
public final class GameStatus {
  private final Channels channels;
  private final ErrorReporter errors;
  private final Profiler profiler;
  private final Subscribers<Consumer<GameState>> stateListeners = new Subscribers<>();
  private final Subscribers<Consumer<String>> subStateListeners = new Subscribers<>();
  private final Subscribers<BiConsumer<String, GameState>> channelListeners = new Subscribers<>();
  private final ArrayDeque<String> untoldSubStates = new ArrayDeque<>(0);

  private volatile GameState state = GameState.OFF;
  private volatile boolean initialized;
  private volatile Set<PauseReason> pauseReasons = Set.of();
  private volatile String subState = "";
  private boolean stepping;
  private boolean restoring;

  // The bits of the state that the game is halting for, and of all since they were last taken.
  private int ongoingHalt;
  private int recentHalts;
  private CloseStage closeStage = CloseStage.OPEN;

  /** How far the close of the loop has come. */
  public enum CloseStage {
    OPEN,
    /** The close begins at the latest when the current pass or listener ends. */
    REQUESTED,
    BEGUN,
    /** The close has outlasted its timeout, and waits for no more work. */
    OVERDUE
  }

  public GameStatus(Channels channels, ErrorReporter errors, Profiler profiler) {
    this.profiler = profiler;
    this.channels = channels;
    this.errors = errors;
  }

  public GameState state() {
    return state;
  }

  public boolean isDestroyed() {
    return state == GameState.DESTROYED;
  }

  public boolean hasReached(CloseStage stage) {
    return closeStage.compareTo(stage) >= 0;
  }

  /** Moves the close on to a stage, unless it is already past it. */
  public void reach(CloseStage stage) {
    closeStage = hasReached(stage) ? closeStage : stage;
  }

  /** Returns whether the game has been started and not stopped, paused or not. */
  public boolean isRunning() {
    return state == GameState.PLAY || state == GameState.PAUSE;
  }

  /** Returns whether the game is running, and not in the middle of a stop or a restart. */
  public boolean isStarted() {
    return isRunning() && (ongoingHalt & ConditionSpec.bit(GameState.STOP)) == 0;
  }

  public boolean isRestoring() {
    return restoring;
  }

  /** Sets whether a restore is under way, during which no channel runs. */
  public void setRestoring(boolean now) {
    if (restoring != now) {
      restoring = now;
      channels.setHeld(now);
    }
  }

  public boolean isInitialized() {
    return initialized;
  }

  public void setInitialized(boolean initialized) {
    this.initialized = initialized;
  }

  /** An immutable set, in the order that the reasons were given. */
  public Set<PauseReason> pauseReasons() {
    return pauseReasons;
  }

  public void changePauseReasons(Consumer<Set<PauseReason>> change) {
    Set<PauseReason> changed = new LinkedHashSet<>(pauseReasons);
    change.accept(changed);
    pauseReasons = Collections.unmodifiableSet(changed);
  }

  public GameState stateOf(Channel channel) {
    GameState current = state;
    return current == GameState.PLAY && channel.isPaused() ? GameState.PAUSE : current;
  }

  /** Ends ticking, ahead of the change to a state. */
  public void halt(GameState target) {
    ongoingHalt |= ConditionSpec.bit(target);
    recentHalts |= ongoingHalt;
    channels.setPlaying(false);
  }

  public boolean isHalted() {
    return ongoingHalt != 0;
  }

  /** Returns the bits of the states that the running transition has halted the game for. */
  int ongoingHalt() {
    return ongoingHalt;
  }

  /** Returns the bits of the states that the game has been halted for since the last call. */
  int takeHalts() {
    int halts = recentHalts;
    recentHalts = 0;
    return halts;
  }

  /** Returns the state that elements' conditions see, in which a stepped frame counts as play. */
  public GameState stateForConditions() {
    GameState current = state;
    return stepping && current == GameState.PAUSE ? GameState.PLAY : current;
  }

  /** Lets the channels of a paused game run as if it were playing, or ends that. */
  public void setStepping(boolean stepping) {
    this.stepping = stepping;
    channels.setPlaying(!isHalted() && (stepping || state == GameState.PLAY));
  }

  public void enter(GameState next) {
    state = next;
    ongoingHalt = 0;
    channels.setPlaying(next == GameState.PLAY);
    errors.log().debug("The game is now " + next);
    profiler.tell(stateListeners, "onStateChanged", errors, listener -> listener.accept(next));
  }

  public void setChannelPaused(Channel channel, boolean paused) {
    channels.setPauseWanted(channel, paused);
    channel.setPaused(paused);
    GameState own = paused ? GameState.PAUSE : GameState.PLAY;
    profiler.tell(
        channelListeners,
        "onChannelStateChanged",
        errors,
        listener -> listener.accept(channel.name(), own));
  }

  public void clearPauses() {
    pauseReasons = Set.of();
    for (Channel channel : channels.list()) {
      if (channel.isPaused()) {
        setChannelPaused(channel, false);
      }
    }
  }

  public String subState() {
    return subState;
  }

  /** A change made by a listener is told after the one that it is hearing. */
  public void setSubState(String next) {
    if (next.equals(subState) || state == GameState.DESTROYED) {
      return;
    }
    subState = next;
    untoldSubStates.add(next);
    if (untoldSubStates.size() == 1) {
      try {
        for (; !untoldSubStates.isEmpty(); untoldSubStates.poll()) {
          String told = untoldSubStates.getFirst();
          profiler.tell(
              subStateListeners, "onSubStateChanged", errors, listener -> listener.accept(told));
        }
      } finally {
        untoldSubStates.clear();
      }
    }
  }

  public Subscribers<Consumer<GameState>> stateListeners() {
    return stateListeners;
  }

  public Subscribers<Consumer<String>> subStateListeners() {
    return subStateListeners;
  }

  public Subscribers<BiConsumer<String, GameState>> channelListeners() {
    return channelListeners;
  }

  public void destroy() {
    pauseReasons = Set.of();
    enter(GameState.DESTROYED);
  }

  public void dropListeners() {
    stateListeners.clear();
    subStateListeners.clear();
    channelListeners.clear();
  }
}
