package io.gameloop.tools;

import static java.util.Objects.requireNonNull;

import java.util.List;

/**
 * What a save holds. In a {@link Capture} the states and commands are the game's own objects. In an
 * {@link IStateSource} they are whatever that source can read.
 *
 * <p>Each record here throws {@link IllegalArgumentException}, naming the component, for a value
 * that no loop could have had.
 *
 * @param clocks the loop's time
 * @param parts the saveables' states, in element order
 * @param timers the command timers, in the order in which they fire at equal deadlines
 * @param commands the queued commands that callbacks sent, in order
 */
public record LoopState(
    Clocks clocks, List<Part> parts, List<Timer> timers, List<Object> commands) {
  /**
   * Copies the lists.
   *
   * @param clocks the loop's time
   * @param parts the saveables' states, in element order
   * @param timers the command timers, in the order in which they fire at equal deadlines
   * @param commands the queued commands that callbacks sent, in order
   */
  public LoopState {
    requireNonNull(clocks, "clocks");
    parts = List.copyOf(parts);
    timers = List.copyOf(timers);
    commands = List.copyOf(commands);
  }

  /**
   * The state of one saveable.
   *
   * @param key its save key
   * @param version its save version
   * @param state its state
   * @param tieRank its rank among the saveables when their priorities tie
   * @param untickedNanos the time that its tick rate has held back from it
   * @param intoIntervalNanos how far it is into its tick interval
   */
  public record Part(
      String key,
      int version,
      Object state,
      int tieRank,
      long untickedNanos,
      long intoIntervalNanos) {
    /**
     * Checks the values.
     *
     * @param key its save key
     * @param version its save version
     * @param state its state
     * @param tieRank its rank among the saveables when their priorities tie
     * @param untickedNanos the time that its tick rate has held back from it
     * @param intoIntervalNanos how far it is into its tick interval
     */
    public Part {
      requireNonNull(key, "key");
      requireNonNull(state, "state");
      checkTime(untickedNanos, "untickedNanos");
      checkTime(intoIntervalNanos, "intoIntervalNanos");
    }
  }

  /** How the scope of a timer is found again. */
  public enum ScopeKind {
    /** It is the loop. */
    LOOP,
    /** It directly holds the saveable with the key. */
    HOLDER,
    /** It is the scope of that saveable's {@code onInit}. */
    INIT,
    /** It is the scope of that saveable's other listeners. */
    RUN,
    /** It cannot be found, so the timer comes back as one of a closed scope. */
    NONE
  }

  /**
   * A command timer.
   *
   * @param command its command
   * @param scope how its scope is found
   * @param key the save key that names its scope, or empty
   * @param channel its channel
   * @param pending whether it has yet to fire
   * @param remainingNanos the channel time until it fires, which is negative if it is overdue
   * @param intervalNanos its interval, or 0 if it fires once
   */
  public record Timer(
      Object command,
      ScopeKind scope,
      String key,
      String channel,
      boolean pending,
      long remainingNanos,
      long intervalNanos) {
    /**
     * Checks the values.
     *
     * @param command its command
     * @param scope how its scope is found
     * @param key the save key that names its scope, or empty
     * @param channel its channel
     * @param pending whether it has yet to fire
     * @param remainingNanos the channel time until it fires, which is negative if it is overdue
     * @param intervalNanos its interval, or 0 if it fires once
     */
    public Timer {
      requireNonNull(command, "command");
      requireNonNull(scope, "scope");
      requireNonNull(key, "key");
      check(!requireNonNull(channel, "channel").trim().isEmpty(), "channel", '"' + channel + '"');
      check(
          remainingNanos >= -FOREVER && remainingNanos <= FOREVER,
          "remainingNanos",
          remainingNanos);
      checkTime(intervalNanos, "intervalNanos");
    }
  }

  /**
   * The loop's time.
   *
   * @param timestepNanos its fixed timestep
   * @param frameIndex its frame index
   * @param stepIndex its fixed step index
   * @param timeScale its time scale
   * @param subState the game's sub-state
   * @param channels its channels, by name; the one with the empty name stands for all others
   * @param scopeSteps the scopes that are at another point between two steps than their channel
   */
  public record Clocks(
      long timestepNanos,
      long frameIndex,
      long stepIndex,
      float timeScale,
      String subState,
      List<Channel> channels,
      List<ScopeSteps> scopeSteps) {
    /**
     * Checks the values, and copies the lists.
     *
     * @param timestepNanos its fixed timestep
     * @param frameIndex its frame index
     * @param stepIndex its fixed step index
     * @param timeScale its time scale
     * @param subState the game's sub-state
     * @param channels its channels, by name; the one with the empty name stands for all others
     * @param scopeSteps the scopes that are at another point between two steps than their channel
     */
    public Clocks {
      check(timestepNanos > 0, "timestepNanos", timestepNanos);
      checkTime(frameIndex, "frameIndex");
      checkTime(stepIndex, "stepIndex");
      checkScale(timeScale);
      requireNonNull(subState, "subState");
      channels = List.copyOf(channels);
      scopeSteps = List.copyOf(scopeSteps);
    }
  }

  /** Whether frames visit a channel. They pass by one that has been unused for a whole frame. */
  public enum ChannelUse {
    /** It has been named since the last frame began. */
    NAMED,
    /** It has not, but frames still visit it. */
    AWAKE,
    /** Frames pass it by. */
    DORMANT
  }

  /**
   * The settings and the time of a channel.
   *
   * @param name its name
   * @param timeScale its time scale
   * @param tickWhenPaused whether it runs while the game is not playing
   * @param unscaled whether it ignores the loop's time scale
   * @param fixed whether it is a fixed channel
   * @param timeNanos its clock
   * @param scaleCarry what its own scale has left over, in billionths of a nanosecond
   * @param loopScaleCarry what the loop's scale has left over, likewise
   * @param stepUnfinished whether a halt came between its last step and that step's timers
   * @param use whether frames visit it
   * @param steps its point between two steps
   */
  public record Channel(
      String name,
      float timeScale,
      boolean tickWhenPaused,
      boolean unscaled,
      boolean fixed,
      long timeNanos,
      long scaleCarry,
      long loopScaleCarry,
      boolean stepUnfinished,
      ChannelUse use,
      Steps steps) {
    /**
     * Checks the values.
     *
     * @param name its name
     * @param timeScale its time scale
     * @param tickWhenPaused whether it runs while the game is not playing
     * @param unscaled whether it ignores the loop's time scale
     * @param fixed whether it is a fixed channel
     * @param timeNanos its clock
     * @param scaleCarry what its own scale has left over, in billionths of a nanosecond
     * @param loopScaleCarry what the loop's scale has left over, likewise
     * @param stepUnfinished whether a halt came between its last step and that step's timers
     * @param use whether frames visit it
     * @param steps its point between two steps
     */
    public Channel {
      requireNonNull(name, "name");
      checkScale(timeScale);
      check(scaleCarry >= 0 && scaleCarry < BILLION, "scaleCarry", scaleCarry);
      check(loopScaleCarry >= 0 && loopScaleCarry < BILLION, "loopScaleCarry", loopScaleCarry);
      requireNonNull(use, "use");
      requireNonNull(steps, "steps");
    }
  }

  /**
   * An accumulator of fixed steps.
   *
   * @param remainderNanos the time since its last whole step
   * @param due the steps that a halt has left over
   * @param prepaidNanos time that it has taken ahead, from a frame that a halt took back
   * @param framesRunning for how many frames it has run without a break, or -1 if it never has
   */
  public record Steps(long remainderNanos, long due, long prepaidNanos, long framesRunning) {
    /**
     * Checks the values.
     *
     * @param remainderNanos the time since its last whole step
     * @param due the steps that a halt has left over
     * @param prepaidNanos time that it has taken ahead, from a frame that a halt took back
     * @param framesRunning for how many frames it has run without a break, or -1 if it never has
     */
    public Steps {
      checkTime(remainderNanos, "remainderNanos");
      checkTime(due, "due");
      checkTime(prepaidNanos, "prepaidNanos");
      check(framesRunning >= -1 && framesRunning <= FOREVER, "framesRunning", framesRunning);
    }
  }

  /**
   * The accumulator that a scope has of its own in one channel.
   *
   * @param key the key of a saveable within the scope
   * @param levelsUp how far the scope is above the one that directly holds that saveable
   * @param channel the channel
   * @param halted whether the scope was halted
   * @param steps the accumulator
   */
  public record ScopeSteps(String key, int levelsUp, String channel, boolean halted, Steps steps) {
    /**
     * Checks the values.
     *
     * @param key the key of a saveable within the scope
     * @param levelsUp how far the scope is above the one that directly holds that saveable
     * @param channel the channel
     * @param halted whether the scope was halted
     * @param steps the accumulator
     */
    public ScopeSteps {
      requireNonNull(key, "key");
      check(levelsUp >= 0, "levelsUp", levelsUp);
      requireNonNull(channel, "channel");
      requireNonNull(steps, "steps");
    }
  }

  private static final long FOREVER = 1L << 62;
  private static final long BILLION = 1_000_000_000;

  private static void checkTime(long value, String name) {
    if (value < 0 || value > FOREVER) {
      check(false, name, value);
    }
  }

  private static void checkScale(float scale) {
    check(scale >= 0 && Float.isFinite(scale), "timeScale", scale);
  }

  private static void check(boolean valid, String name, Object value) {
    if (!valid) {
      throw new IllegalArgumentException(name + " is out of range: " + value);
    }
  }
}
