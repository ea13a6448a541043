package io.gameloop.internal.error;

import static java.util.Objects.requireNonNull;

import java.time.Duration;

/** The checks of arguments that more than one method makes. */
public final class Checks {
  private Checks() {}

  public static String channel(String channel) {
    return notBlank(channel, "channel");
  }

  public static String notBlank(String value, String name) {
    if (requireNonNull(value, name).isBlank()) {
      throw new IllegalArgumentException(name + " must not be blank: " + Text.quote(value));
    }
    return value;
  }

  public static void scale(float scale) {
    if (!(scale >= 0 && Float.isFinite(scale))) {
      throw new IllegalArgumentException("scale must be finite and not negative: " + scale);
    }
  }

  public static void notNegative(long value, String name) {
    if (value < 0) {
      throw new IllegalArgumentException(name + " must not be negative: " + value);
    }
  }

  public static Duration notNegative(Duration value, String name) {
    if (requireNonNull(value, name).isNegative()) {
      throw new IllegalArgumentException(name + " must not be negative: " + value);
    }
    return value;
  }

  public static Duration positive(Duration value, String name) {
    if (requireNonNull(value, name).isNegative() || value.isZero()) {
      throw new IllegalArgumentException(name + " must be above zero: " + value);
    }
    return value;
  }
}
