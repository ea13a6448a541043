package io.gameloop.internal.lifecycle;

import io.gameloop.internal.scope.ScopeNode;
import org.jspecify.annotations.Nullable;

/**
 * Listeners that take turns outside the game's transitions: a start-up's installs, or a loop's
 * scene entries. Their futures depend on the lane, so that a wait which could never end is refused.
 */
public final class Lane implements Caller {
  /** Whether its futures also wait for the game's running transition, as a start's does. */
  final boolean followsTransitions;

  /** The level whose elements must have caught up before its futures complete. */
  final @Nullable ScopeNode level;

  private Lane(boolean followsTransitions, @Nullable ScopeNode level) {
    this.followsTransitions = followsTransitions;
    this.level = level;
  }

  public static Lane ofScenes() {
    return new Lane(false, null);
  }

  /** The lane of the start-up of a whole loop, or of a level. */
  public static Lane ofStartUp(ScopeNode started) {
    return new Lane(true, started.parent() == null ? null : started);
  }

  @Override
  public boolean holdsUp(Object dependency) {
    return dependency == this;
  }
}
