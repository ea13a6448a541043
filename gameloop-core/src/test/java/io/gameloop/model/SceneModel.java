package io.gameloop.model;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.Transition;
import io.gameloop.engine.IGameScene;
import io.gameloop.engine.SceneLayer;
import io.gameloop.engine.SceneManager;
import io.gameloop.runtime.GameLoop;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Changes a loop's scenes at random, and works out what each means for those below it. */
final class SceneModel {
  private static final int MOST = 4;

  private final List<Area> stack = new ArrayList<>();
  private final SceneManager scenes;
  private final Area root;
  private final Consumer<Area> entered;
  private final Runnable changed;
  private CompletableFuture<Void> change = CompletableFuture.completedFuture(null);
  private CompletableFuture<Void> load = new CompletableFuture<>();

  SceneModel(GameLoop loop, Area root, Consumer<Area> entered, Runnable changed) {
    this.scenes = SceneManager.of(loop);
    this.root = root;
    this.entered = entered;
    this.changed = changed;
  }

  /** Asks for one change at a time, or lets the entry that is under way finish. */
  void changeAtRandom(Dice dice) {
    if (!change.isDone()) {
      load.complete(null);
      return;
    }
    load = new CompletableFuture<>();
    change =
        switch (dice.below(stack.size() < MOST ? 6 : 3)) {
          case 0 -> scenes.pop();
          case 1 -> scenes.remove(stack.isEmpty() ? scene(dice, false) : dice.among(stack).scene);
          case 2 -> scenes.replace(scene(dice, false));
          case 3 -> scenes.push(scene(dice, true), scene(dice, false));
          default -> scenes.push(scene(dice, false));
        };
    change.thenRun(
        () -> {
          stack.forEach(area -> area.loading = false);
          update();
        });
  }

  private IGameScene scene(Dice dice, boolean behindLoadingScreen) {
    SceneLayer layer = dice.among(List.of(SceneLayer.values()));
    boolean pauses = !dice.oneIn(3);
    return new IGameScene() {
      private Area area;

      @Override
      public void onEnter(Transition transition) {
        area = new Area(root, transition.scope());
        area.scene = this;
        area.layer = layer;
        area.pausesBelow = pauses;
        area.loading = behindLoadingScreen;
        stack.add(stack.size() - (behindLoadingScreen ? 1 : 0), area);
        update();
        entered.accept(area);
        if (behindLoadingScreen) {
          transition.waitFor(load);
        }
      }

      @Override
      public void onExit() {
        area.closed = true;
        stack.remove(area);
      }

      @Override
      public boolean pausesScenesBelow() {
        return pauses;
      }

      @Override
      public SceneLayer sceneLayer() {
        return layer;
      }
    };
  }

  private void update() {
    int layer = 0;
    for (int i = 0; i < stack.size(); i++) {
      Area area = stack.get(i);
      List<Area> above = area.loading ? List.of() : stack.subList(i + 1, stack.size());
      area.depth = i;
      area.covered = above.stream().anyMatch(other -> other.pausesBelow);
      area.hidden =
          above.stream().anyMatch(other -> other.layer == SceneLayer.OPAQUE && !other.loading);
      area.renderLayer = area.layer != SceneLayer.SHARED ? i + 1 : layer;
      layer = area.loading ? layer : area.renderLayer;
    }
    changed.run();
  }

  void checkStack() {
    assertThat(scenes.getStack()).isEqualTo(stack.stream().map(area -> area.scene).toList());
  }

  /** Checks that one element may be called just before another, neither having rules. */
  static void checkOrder(Probe first, Probe second, boolean rendering) {
    Area lower = first.area.inScene();
    Area upper = second.area.inScene();
    int layers = (upper == null ? 0 : upper.renderLayer) - (lower == null ? 0 : lower.renderLayer);
    int order = first.priority - second.priority;
    if (rendering && layers != 0) {
      order = layers;
    } else if (order == 0 && lower == upper) {
      order = second.number - first.number;
    } else if (order == 0 && lower != null && upper != null) {
      order = upper.depth - lower.depth;
    }
    assertThat(order).as("%s comes before %s", first, second).isNotNegative();
  }
}
