package io.gameloop.internal.lifecycle;

/**
 * Listeners that take turns outside the game's transitions: a start-up's installs, or a loop's
 * scene entries. Their futures depend on the lane, so that a wait which could never end is refused.
 */
public final class Lane {
  /** Whether its futures also wait for the game's running transition, as a start's does. */
  final boolean followsTransitions;

  private Lane(boolean followsTransitions) {
    this.followsTransitions = followsTransitions;
  }

  public static Lane besideTransitions() {
    return new Lane(false);
  }

  public static Lane behindTransitions() {
    return new Lane(true);
  }
}
