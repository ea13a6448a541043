package io.gameloop.model;

import io.gameloop.GameScope;
import io.gameloop.IGameRegistry;
import io.gameloop.IGameScheduler;
import io.gameloop.runtime.GameLoop;

/** The loop or one of its scopes, with what the model knows of it. */
final class Owner {
  final IGameRegistry registry;
  final IGameScheduler scheduler;

  /** Null for the loop, as is the parent. */
  final GameScope scope;

  private final Owner parent;

  /** A transition's scope is closed by the loop, at a moment that the model only observes. */
  final boolean isAutomatic;

  boolean enabled = true;
  boolean closed;

  Owner(GameLoop loop) {
    this(loop, loop, null, null, false);
  }

  Owner(Owner parent, GameScope scope, boolean isAutomatic) {
    this(scope, scope, scope, parent, isAutomatic);
  }

  private Owner(
      IGameRegistry registry,
      IGameScheduler scheduler,
      GameScope scope,
      Owner parent,
      boolean isAutomatic) {
    this.registry = registry;
    this.scheduler = scheduler;
    this.scope = scope;
    this.parent = parent;
    this.isAutomatic = isAutomatic;
  }

  boolean isClosed() {
    return isAutomatic ? scope.isClosed() : closed || (parent != null && parent.isClosed());
  }

  boolean isEnabled() {
    return enabled && (parent == null || parent.isEnabled());
  }

  boolean isWithin(Owner other) {
    return this == other || (parent != null && parent.isWithin(other));
  }
}
