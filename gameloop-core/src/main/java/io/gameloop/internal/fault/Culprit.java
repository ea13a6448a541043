package io.gameloop.internal.fault;

import org.jspecify.annotations.Nullable;

/**
 * Whom a failure is blamed on.
 *
 * @param source what the user gave to the loop
 * @param name its class, and its channel if it has one
 * @param tally its failures so far, or null if it keeps none
 */
public record Culprit(Object source, String name, @Nullable Tally tally) {
  public static Culprit of(Object source) {
    return new Culprit(source, source.getClass().getName(), null);
  }

  public static Culprit inChannel(
      Object source, String name, String channel, @Nullable Tally tally) {
    return new Culprit(source, name + " in channel " + Text.quote(channel), tally);
  }
}
