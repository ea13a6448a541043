package io.gameloop;

/**
 * Commonly used priorities. An element with a higher priority runs earlier. Any other {@code int}
 * is a valid priority too.
 */
public final class GameLoopPriority {
  /** The priority of elements that run before those of priority {@link #HIGH}. */
  public static final int CRITICAL = 300;

  /** The priority of elements that run before those of priority {@link #NORMAL}. */
  public static final int HIGH = 200;

  /** The priority that is used when no other is given. */
  public static final int NORMAL = 100;

  /** The priority of elements that run after those of priority {@link #NORMAL}. */
  public static final int LOW = 0;

  private GameLoopPriority() {}
}
