package io.gameloop.tools;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * Something that came from outside a loop's callbacks, and where in its turn it took effect.
 *
 * @param kind what it is
 * @param name the name that its kind gives it, or empty
 * @param number the number that its kind gives it, or 0
 * @param payload the object that its kind gives it, or null
 * @param place where in its turn it took effect
 * @param position the count that its place gives it, or 0
 */
public record Input(
    Kind kind, String name, long number, @Nullable Object payload, Place place, int position) {
  /**
   * Checks the values.
   *
   * @param kind what it is
   * @param name the name that its kind gives it, or empty
   * @param number the number that its kind gives it, or 0
   * @param payload the object that its kind gives it, or null
   * @param place where in its turn it took effect
   * @param position the count that its place gives it, or 0
   */
  public Input {
    requireNonNull(kind, "kind");
    requireNonNull(name, "name");
    requireNonNull(place, "place");
  }

  /** The kinds of input. A scale is a float's bits, and a switch is 0 or 1. */
  public enum Kind {
    /** {@code send}, with the command as payload. */
    COMMAND,
    /** {@code publish}, with the event as payload. */
    EVENT,
    /** {@code initializeAsync}. */
    INITIALIZE,
    /** {@code startAsync}. */
    START,
    /** {@code stopAsync}. */
    STOP,
    /** {@code restartAsync}. */
    RESTART,
    /** {@code pauseFor}, with the reason's name, and 1 if it is of the kind {@code SYSTEM}. */
    PAUSE,
    /** {@code resumeFor}, likewise. */
    RESUME,
    /** {@code resumeAllAsync}. */
    RESUME_ALL,
    /** A channel's pause or resume, with its name and a switch. */
    CHANNEL_PAUSED,
    /** {@code setTimeScale}, with the scale. */
    TIME_SCALE,
    /** {@code setChannelTimeScale}, with the channel's name and the scale. */
    CHANNEL_TIME_SCALE,
    /** {@code setChannelTickWhenPaused}, with the channel's name and a switch. */
    CHANNEL_TICK_WHEN_PAUSED,
    /** {@code setChannelUnscaled}, likewise. */
    CHANNEL_UNSCALED,
    /** {@code setChannelFixed}, likewise. */
    CHANNEL_FIXED,
    /** {@code setSubState}, with the sub-state as name. */
    SUB_STATE,
    /** {@link LoopTools#restore}, with the {@link IStateSource} as payload. */
    RESTORE,
    /** The end of a listener's slow work, with that work's number. */
    WORK_ENDED,
    /** The end of the game's first start, with the number of pieces of slow work so far. */
    STARTED
  }

  /** The places within a turn. */
  public enum Place {
    /** In the queue, after as many items from callbacks as its position says. */
    QUEUE,
    /** In a tick of an input source, after as many such ticks as its position says. */
    SOURCE,
    /** Within the call of {@code waitFor}, since the work was already done. */
    WAIT_FOR,
    /** After all else. */
    END
  }
}
