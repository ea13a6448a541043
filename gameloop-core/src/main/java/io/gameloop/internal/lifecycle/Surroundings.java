package io.gameloop.internal.lifecycle;

import io.gameloop.GameScope;
import io.gameloop.Subscription;
import io.gameloop.internal.scope.ScopeNode;

/** What the lifecycle needs from the rest of the loop. */
public interface Surroundings {
  /** The public face of an owner. */
  GameScope scopeOf(ScopeNode owner);

  /** Runs one item that was queued before a mark, and tells whether there was one. */
  boolean runQueued(long end);

  /** Begins to record a transition, until the result is closed. */
  Subscription recordTransition(String name);

  /** Lets go of the adapter and of all else that a destroyed loop no longer needs. */
  void destroyed();
}
