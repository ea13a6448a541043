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
    if (isBlank(requireNonNull(value, name))) {
      throw new IllegalArgumentException(name + " must not be blank: " + Text.quote(value));
    }
    return value;
  }

  /** The same as {@code String.isBlank}, which Android lacks. */
  public static boolean isBlank(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (!Character.isWhitespace(text.charAt(i))) {
        return false;
      }
    }
    return true;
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
