package io.gameloop.internal.error;

import org.jspecify.annotations.Nullable;

/**
 * Whom a failure is blamed on.
 *
 * @param source what the user gave to the loop
 * @param name its class, and its channel if it has one
 * @param errorCounter its failures so far, or null if it keeps none
 */
public record ErrorSource(Object source, String name, @Nullable ErrorCounter errorCounter) {
  public static ErrorSource of(Object source) {
    return new ErrorSource(source, source.getClass().getName(), null);
  }

  public static ErrorSource inChannel(
      Object source, String name, String channel, @Nullable ErrorCounter errorCounter) {
    return new ErrorSource(source, name + " in channel " + Text.quote(channel), errorCounter);
  }
}
