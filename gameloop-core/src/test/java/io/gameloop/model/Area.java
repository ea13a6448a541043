package io.gameloop.model;

import io.gameloop.GameScope;
import io.gameloop.IGameEvents;
import io.gameloop.IGameRegistry;
import io.gameloop.IGameScheduler;
import io.gameloop.ManualScope;
import io.gameloop.engine.IGameScene;
import io.gameloop.engine.SceneLayer;
import io.gameloop.runtime.GameLoop;
import java.util.function.Predicate;

/** The loop, a scope or a scene of a {@link PlayModel}, with what the model knows of it. */
final class Area {
  final Area parent;
  final IGameRegistry registry;
  final IGameScheduler scheduler;
  final IGameEvents events;

  /** Null for the loop. */
  final GameScope scope;

  boolean enabled = true;
  boolean closed;

  // These are for a scene.
  IGameScene scene;
  SceneLayer layer;
  boolean pausesBelow;
  boolean covered;
  boolean hidden;
  boolean loading;
  int depth;
  int renderLayer;

  Area(GameLoop loop) {
    this.parent = null;
    this.scope = null;
    this.registry = loop;
    this.scheduler = loop;
    this.events = loop;
  }

  Area(Area parent, GameScope scope) {
    this.parent = parent;
    this.scope = scope;
    this.registry = scope;
    this.scheduler = scope;
    this.events = scope;
  }

  private Area nearest(Predicate<Area> test) {
    return test.test(this) ? this : parent == null ? null : parent.nearest(test);
  }

  boolean isClosed() {
    return nearest(area -> area.closed) != null;
  }

  boolean hears() {
    return nearest(area -> area.closed || !area.enabled || area.covered) == null;
  }

  boolean runs() {
    return hears() && nearest(area -> area.loading) == null;
  }

  boolean isVisible() {
    return nearest(area -> area.closed || area.hidden || area.loading) == null;
  }

  /** Returns the manual scope that runs its timers, or null. */
  Area manual() {
    return nearest(area -> area.scope instanceof ManualScope);
  }

  /** Returns the scene that it lies in, or null. */
  Area inScene() {
    return nearest(area -> area.scene != null);
  }
}
