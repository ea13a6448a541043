package io.gameloop.internal.lifecycle;

import io.gameloop.GameState;
import io.gameloop.PauseReason;
import io.gameloop.internal.channel.Channel;
import io.gameloop.internal.channel.Channels;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.error.Subscribers;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The game's state as any thread may read it, and those who listen for its changes. */
public final class Game {
  private final Channels channels;
  private final ErrorReporter errors;
  private final Subscribers<Consumer<GameState>> stateListeners = new Subscribers<>();
  private final Subscribers<Consumer<String>> subStateListeners = new Subscribers<>();
  private final Subscribers<BiConsumer<String, GameState>> channelListeners = new Subscribers<>();
  private final ArrayDeque<String> untoldSubStates = new ArrayDeque<>(0);

  private volatile GameState state = GameState.OFF;
  private volatile boolean initialized;
  private volatile Set<PauseReason> pauseReasons = Set.of();
  private volatile String subState = "";
  private boolean halted;

  Game(Channels channels, ErrorReporter errors) {
    this.channels = channels;
    this.errors = errors;
  }

  public GameState state() {
    return state;
  }

  /** Whether it has been started and not stopped, paused or not. */
  boolean isRunning() {
    return state == GameState.PLAY || state == GameState.PAUSE;
  }

  public boolean isInitialized() {
    return initialized;
  }

  void setInitialized(boolean initialized) {
    this.initialized = initialized;
  }

  /** An immutable set, in the order that the reasons were given. */
  public Set<PauseReason> pauseReasons() {
    return pauseReasons;
  }

  void changePauseReasons(Consumer<Set<PauseReason>> change) {
    Set<PauseReason> changed = new LinkedHashSet<>(pauseReasons);
    change.accept(changed);
    pauseReasons = Collections.unmodifiableSet(changed);
  }

  public GameState stateOf(Channel channel) {
    GameState current = state;
    return current == GameState.PLAY && channel.isPaused() ? GameState.PAUSE : current;
  }

  /** Ends ticking, ahead of the change of state. */
  void halt() {
    halted = true;
    channels.setPlaying(false);
  }

  public boolean isHalted() {
    return halted;
  }

  /** Lets the channels of a paused game run as if it were playing, or ends that. */
  public void setStepping(boolean stepping) {
    channels.setPlaying(!halted && (stepping || state == GameState.PLAY));
  }

  void enter(GameState next) {
    state = next;
    halted = false;
    channels.setPlaying(next == GameState.PLAY);
    errors.log().debug("The game is now " + next);
    errors.tell(stateListeners, "onStateChanged", listener -> listener.accept(next));
  }

  void setChannelPaused(Channel channel, boolean paused) {
    channel.setPauseWanted(paused);
    channel.setPaused(paused);
    GameState own = paused ? GameState.PAUSE : GameState.PLAY;
    errors.tell(
        channelListeners,
        "onChannelStateChanged",
        listener -> listener.accept(channel.name(), own));
  }

  void clearPauses() {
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
          errors.tell(subStateListeners, "onSubStateChanged", listener -> listener.accept(told));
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

  void destroy() {
    pauseReasons = Set.of();
    enter(GameState.DESTROYED);
  }

  void dropListeners() {
    stateListeners.clear();
    subStateListeners.clear();
    channelListeners.clear();
  }
}
