package io.gameloop.engine;

import static java.util.Objects.requireNonNull;

import io.gameloop.diagnostics.TimedCall;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.error.ErrorSource;
import io.gameloop.internal.loop.Scope;
import io.gameloop.internal.monitor.Profiler;
import io.gameloop.internal.order.ElementOrder;
import io.gameloop.internal.order.SceneOrder;
import io.gameloop.internal.scope.Restriction;
import io.gameloop.internal.scope.ScopeNode;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * The scenes of a loop, with which of them are paused or hidden by those above. Only the loop
 * thread changes it; any thread may call {@link #scenes}.
 */
final class SceneStack {
  /** One scene on the stack. */
  static final class Entry {
    final IGameScene scene;
    final Scope scope;
    private final ScopeNode node;
    private final SceneOrder order;
    private boolean pausesBelow;
    private SceneLayer layer = SceneLayer.SHARED;

    /** Whether it has heard {@code onCovered}, and not yet {@code onUncovered}. */
    private boolean covered;

    // What the scenes above ask of it, and so of all below it.
    private boolean paused;
    private boolean hidden;

    private Entry(IGameScene scene, Scope scope, SceneOrder order) {
      this.scene = scene;
      this.scope = scope;
      this.node = scope.node();
      this.order = order;
    }

    /** Returns whether that changed anything. A loading scene only passes it on. */
    private boolean restrict(boolean pause, boolean hide) {
      boolean changed = paused != pause || hidden != hide;
      paused = pause;
      hidden = hide;
      node.set(Restriction.COVERED, pause && !isLoading());
      node.set(Restriction.HIDDEN, hide && !isLoading());
      return changed;
    }

    private boolean isLoading() {
      return node.hasOwn(Restriction.LOADING);
    }

    private boolean hidesBelow() {
      return hidden || (layer == SceneLayer.OPAQUE && !isLoading());
    }
  }

  private final Scope root;
  private final ElementOrder order;
  private final ErrorReporter errors;
  private final Profiler profiler;
  private final List<Entry> entries = new ArrayList<>();
  private long lastLayer;

  /** The index of the highest scene whose neighbour above has left since the last update, or -1. */
  private int exposed = -1;

  SceneStack(Scope root, ElementOrder order, ErrorReporter errors, Profiler profiler) {
    this.profiler = profiler;
    this.root = root;
    this.order = order;
    this.errors = errors;
  }

  List<IGameScene> scenes() {
    List<IGameScene> scenes = new ArrayList<>();
    synchronized (entries) {
      entries.forEach(entry -> scenes.add(entry.scene));
    }
    return List.copyOf(scenes);
  }

  int size() {
    return entries.size();
  }

  @Nullable Entry top() {
    return get(entries.size() - 1);
  }

  private @Nullable Entry get(int index) {
    return index >= 0 && index < entries.size() ? entries.get(index) : null;
  }

  /** Returns the highest entry of a scene, or null. */
  @SuppressWarnings(
      "ReferenceEquality") // Scenes that are records may be equal and yet not the same.
  @Nullable Entry find(IGameScene scene) {
    int index = entries.size() - 1;
    while (index >= 0 && entries.get(index).scene != scene) {
      index--;
    }
    return get(index);
  }

  void coverTop() {
    Entry top = top();
    if (top != null && !top.covered) {
      top.covered = true;
      call(top.scene, "onCovered", top.scene::onCovered);
    }
  }

  /** Lets go on whatever the scenes that have left were pausing, and tells a new top scene. */
  void uncoverTop() {
    restrictFrom(exposed, true);
    exposed = -1;
    Entry top = top();
    if (top != null && top.covered) {
      top.covered = false;
      order.uncover(top.order);
      call(top.scene, "onUncovered", top.scene::onUncovered);
    }
  }

  /** Puts a scene on top, without telling it. */
  Entry add(IGameScene scene) {
    return insert(entries.size(), scene);
  }

  /** Puts a scene just below the top one, and holds it back until {@link #finishLoading}. */
  Entry addBehindLoadingScreen(IGameScene scene) {
    Entry entry = insert(entries.size() - 1, scene);
    entry.node.set(Restriction.LOADING, true);
    restrictFrom(entries.size() - 2, true);
    return entry;
  }

  /** Lets a scene run. Its loading screen must exit before the next pass. */
  void finishLoading(Entry entry) {
    entry.node.set(Restriction.LOADING, false);
    entry.restrict(false, false);
    restrictFrom(entries.lastIndexOf(entry) - 1, true);
  }

  private Entry insert(int index, IGameScene scene) {
    Entry below = get(index - 1);
    SceneOrder position = order.openScene(below == null ? null : below.order);
    ScopeNode node = new ScopeNode(root.node(), scene.getClass().getName()).asScene(position);
    Entry entry = new Entry(scene, root.open(node), position);
    synchronized (entries) {
      entries.add(index, entry);
    }
    return entry;
  }

  /** Reads what a scene that is about to enter asks of those below. This runs the scene's code. */
  void configure(Entry entry) {
    entry.pausesBelow = entry.scene.pausesScenesBelow();
    entry.layer = requireNonNull(entry.scene.sceneLayer(), "sceneLayer() returned null");
    int index = entries.lastIndexOf(entry);
    entry.order.setRenderLayer(entry.layer == SceneLayer.SHARED ? layerAt(index - 1) : ++lastLayer);
    restrictFrom(index - 1, true);
  }

  private long layerAt(int index) {
    return index < 0 ? 0 : entries.get(index).order.renderLayer();
  }

  /**
   * Takes a scene off, tells it that it exits, and closes its scope. The scenes below stay paused
   * until {@link #uncoverTop} or the next entry.
   *
   * @param reveal whether to show at once what it has hidden, as its stop work may take a while
   */
  CompletableFuture<Void> exit(Entry entry, boolean reveal) {
    takeOff(entry, reveal);
    call(entry.scene, "onExit", entry.scene::onExit);
    return entry.scope.closeAsync();
  }

  /** Takes off a scene whose entry has failed, and closes its scope. */
  CompletableFuture<Void> discard(Entry entry) {
    takeOff(entry, true);
    return entry.scope.closeAsync();
  }

  /** Leaves the scopes to the closing loop, so that all systems stop in its one order. */
  void exitAll() {
    for (Entry top = top(); top != null; top = top()) {
      takeOff(top, false);
      call(top.scene, "onExit", top.scene::onExit);
    }
  }

  private void takeOff(Entry entry, boolean reveal) {
    int index = entries.lastIndexOf(entry);
    synchronized (entries) {
      entries.remove(index);
    }
    exposed = index - 1;
    if (reveal) {
      restrictFrom(exposed, false);
    }
    // The shared scenes above an overlay that has left go back to the layer below.
    for (int i = index; i < entries.size() && entries.get(i).layer == SceneLayer.SHARED; i++) {
      entries.get(i).order.setRenderLayer(layerAt(i - 1));
      entries.get(i).node.refresh();
    }
  }

  /** Updates which scenes are hidden, and perhaps which are paused, from an index downwards. */
  private void restrictFrom(int index, boolean withPauses) {
    for (int i = index; i >= 0; i--) {
      Entry entry = entries.get(i);
      Entry above = get(i + 1);
      boolean pause = above != null && (above.paused || above.pausesBelow);
      boolean hide = above != null && above.hidesBelow();
      if (!entry.restrict(withPauses ? pause : entry.paused, hide)) {
        return; // Those further down depend on this one alone.
      }
    }
  }

  private void call(IGameScene scene, String callback, Runnable hook) {
    int depth = profiler.begin();
    try {
      hook.run();
    } catch (Throwable failure) {
      errors.reportWithoutThrowing(ErrorSource.of(scene), callback, failure);
    }
    if (depth != Profiler.OFF) {
      profiler.end(depth, TimedCall.Kind.LISTENER, scene.getClass(), callback, null);
    }
  }
}
