package io.gameloop.engine;

import io.gameloop.GameScope;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.error.ErrorSource;
import io.gameloop.internal.loop.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The scenes, with which are covered and which are disabled. Only the loop thread changes it; any
 * thread may call {@link #scenes}.
 */
final class SceneStack {
  private final Scope root;
  private final ErrorReporter errors;
  private final List<Layer> layers = new ArrayList<>();

  SceneStack(Scope root, ErrorReporter errors) {
    this.root = root;
    this.errors = errors;
  }

  List<IGameScene> scenes() {
    synchronized (layers) {
      return layers.stream()
          .map(layer -> layer.scene)
          .collect(Collectors.collectingAndThen(Collectors.toList(), List::copyOf));
    }
  }

  int size() {
    return layers.size();
  }

  void coverTop() {
    Layer top = top();
    if (top != null && !top.covered) {
      top.covered = true;
      call(top.scene, "onCovered", top.scene::onCovered);
    }
  }

  void uncoverTop() {
    Layer top = top();
    if (top != null && top.covered) {
      top.covered = false;
      top.setDisabled(false);
      spreadPausesDown();
      call(top.scene, "onUncovered", top.scene::onUncovered);
    }
  }

  /** Puts a scene on top, and returns its scope. */
  GameScope add(IGameScene scene) {
    Layer layer = new Layer(scene, root.openScope(scene.getClass().getName()));
    synchronized (layers) {
      layers.add(layer);
    }
    return layer.scope;
  }

  void setTopPausesBelow(boolean pausesBelow) {
    layers.get(layers.size() - 1).pausesBelow = pausesBelow;
    spreadPausesDown();
  }

  /** Takes the top scene off without telling it, and returns its scope, still open. */
  GameScope removeTop() {
    synchronized (layers) {
      return layers.remove(layers.size() - 1).scope;
    }
  }

  /** Tells the top scene that it exits and takes it off. Returns its scope, still open. */
  GameScope exitTop() {
    IGameScene scene = layers.get(layers.size() - 1).scene;
    GameScope scope = removeTop();
    call(scene, "onExit", scene::onExit);
    return scope;
  }

  /** Leaves the scopes to the closing loop, so that all systems stop in its one order. */
  void exitAll() {
    while (size() > 0) {
      exitTop();
    }
  }

  private void spreadPausesDown() {
    for (int i = layers.size() - 1; i > 0; i--) {
      Layer above = layers.get(i);
      if (!layers.get(i - 1).setDisabled(above.disabled || above.pausesBelow)) {
        return; // Those further down depend on this one alone.
      }
    }
  }

  private @Nullable Layer top() {
    return layers.isEmpty() ? null : layers.get(layers.size() - 1);
  }

  private void call(IGameScene scene, String callback, Runnable hook) {
    try {
      hook.run();
    } catch (Throwable failure) {
      errors.reportWithoutThrowing(ErrorSource.of(scene), callback, failure);
    }
  }

  private static final class Layer {
    final IGameScene scene;
    final GameScope scope;
    boolean pausesBelow;
    boolean covered;
    boolean disabled;

    Layer(IGameScene scene, GameScope scope) {
      this.scene = scene;
      this.scope = scope;
    }

    /** Returns whether that changed anything. */
    boolean setDisabled(boolean disable) {
      if (disabled == disable) {
        return false;
      }
      disabled = disable;
      scope.setEnabled(!disable);
      return true;
    }
  }
}
