package io.gameloop;

/** The usual priorities. A higher one runs earlier, and any other {@code int} is as good. */
public final class GameLoopPriority {
  /** Runs before {@link #HIGH}. */
  public static final int CRITICAL = 300;

  /** Runs before {@link #NORMAL}. */
  public static final int HIGH = 200;

  /** The priority of an element that names none. */
  public static final int NORMAL = 100;

  /** Runs after {@link #NORMAL}. */
  public static final int LOW = 0;

  private GameLoopPriority() {}
}
