package io.gameloop.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.GameLoopPriority;
import io.gameloop.GameScope;
import io.gameloop.IGameRenderable;
import io.gameloop.IGameStartedListener;
import io.gameloop.IGameTickable;
import io.gameloop.Transition;
import io.gameloop.coroutine.Routine;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What the scenes on a stack mean for one another's ticks and rendering. */
class SceneLayersTest {
  private final List<String> calls = new ArrayList<>();
  private final List<String> frame = new ArrayList<>();
  private final CompletableFuture<Void> work = new CompletableFuture<>();

  @AutoClose
  private final GameLoop loop =
      new GameLoop(GameLoopConfig.defaults().withLogger((level, message, cause) -> {}));

  private final SceneManager scenes = SceneManager.of(loop);
  private final Scene level = new Scene("level", SceneLayer.SHARED);
  private final Scene loading = new Scene("loading", SceneLayer.OPAQUE);

  private final class Sprite implements IGameTickable, IGameRenderable {
    private final String name;

    Sprite(String name) {
      this.name = name;
    }

    @Override
    public void tick(float deltaTime) {
      frame.add(name + ".tick");
    }

    @Override
    public void render(float alpha) {
      frame.add(name);
    }
  }

  private final class Scene implements IGameScene {
    final String name;
    final SceneLayer layer;
    final Sprite sprite;
    boolean pauses = true;
    int priority = GameLoopPriority.NORMAL;
    Consumer<Transition> entry = transition -> {};
    GameScope scope;

    Scene(String name, SceneLayer layer) {
      this.name = name;
      this.layer = layer;
      this.sprite = new Sprite(name);
    }

    @Override
    public void onEnter(Transition transition) {
      calls.add(name + ".enter");
      scope = transition.scope();
      scope.register(sprite).priority(priority).add();
      entry.accept(transition);
    }

    @Override
    public void onCovered() {
      calls.add(name + ".covered");
    }

    @Override
    public void onUncovered() {
      calls.add(name + ".uncovered");
    }

    @Override
    public void onExit() {
      calls.add(name + ".exit");
    }

    @Override
    public boolean pausesScenesBelow() {
      return pauses;
    }

    @Override
    public SceneLayer sceneLayer() {
      return layer;
    }
  }

  @BeforeEach
  void start() {
    loop.startAsync().join();
  }

  private void nextFrameIs(String expected) {
    frame.clear();
    loop.step(1);
    assertThat(String.join(" ", frame)).isEqualTo(expected);
  }

  private void heard(String expected) {
    assertThat(String.join(" ", calls)).isEqualTo(expected);
    calls.clear();
  }

  @Test
  void sceneThatTheGameHasDisabledStaysSoAfterADialog() {
    scenes.push(level);
    level.scope.setEnabled(false);
    scenes.push(new Scene("dialog", SceneLayer.SHARED));
    scenes.pop();

    nextFrameIs("level");
  }

  @Test
  void enablingACoveredSceneDoesNotUncoverIt() {
    scenes.push(level);
    level.scope.setEnabled(false);
    scenes.push(new Scene("dialog", SceneLayer.SHARED));
    level.scope.setEnabled(true);

    nextFrameIs("dialog.tick level dialog");
    assertThat(loop.explain(level.sprite)).contains("covered by a scene");
  }

  @Test
  void tiesFollowTheStackForALevelsSystemsAndForLateElements() {
    scenes.push(level);
    scenes.push(
        GameLoopStarter.scene(
            scope ->
                GameLoopStarter.joining(
                    GameLoopStarter.openLevelScope(scope, "shop"),
                    discovery -> discovery.singleton("", new Sprite("shop")))));
    level.scope.add(new Sprite("bullet"));
    loop.add(new Sprite("hud"));
    nextFrameIs("shop.tick hud.tick level bullet shop hud");

    scenes.pop();
    level.scope.add(new Sprite("coin"));
    nextFrameIs("level.tick bullet.tick hud.tick coin.tick level bullet hud coin");
  }

  @Test
  void overlayIsRenderedLastWhateverItsPriorityButTicksInTheUsualOrder() {
    Scene menu = new Scene("menu", SceneLayer.OVERLAY);
    menu.priority = GameLoopPriority.CRITICAL;
    menu.pauses = false;
    scenes.push(level);
    scenes.push(menu);
    loop.register(new Sprite("hud")).low().add();

    nextFrameIs("menu.tick level.tick hud.tick level hud menu");
  }

  @Test
  void levelCanBeGivenALayer() {
    scenes.push(level);
    scenes.push(
        GameLoopStarter.scene(
            SceneLayer.OPAQUE,
            scope ->
                GameLoopStarter.joining(
                    GameLoopStarter.openLevelScope(scope, "shop"),
                    discovery -> discovery.singleton("", new Sprite("shop")))));

    nextFrameIs("shop.tick shop");
  }

  @Test
  void opaqueSceneHidesTheScenesBelowButNotWhatBelongsToNone() {
    loop.add(new Sprite("hud"));
    scenes.push(level);
    scenes.push(new Scene("map", SceneLayer.OPAQUE));
    scenes.push(new Scene("tip", SceneLayer.SHARED));
    nextFrameIs("hud.tick tip.tick hud map tip");
    assertThat(loop.explain(level.sprite)).contains("below an opaque scene");

    scenes.pop();
    scenes.pop();
    nextFrameIs("hud.tick level.tick hud level");
  }

  @Test
  void removeExitsASceneAnywhereAndUncoversOnlyANewTop() {
    Scene map = new Scene("map", SceneLayer.OPAQUE);
    Scene toast = new Scene("toast", SceneLayer.SHARED);
    toast.pauses = false;
    toast.priority = GameLoopPriority.HIGH;
    List.of(level, map, toast).forEach(scenes::push);
    calls.clear();

    assertThat(scenes.remove(map)).isCompleted();
    heard("map.exit");
    nextFrameIs("toast.tick level.tick toast level");
    assertThat(scenes.remove(map)).isCompleted();
    heard("");
    scenes.remove(toast);
    heard("toast.exit level.uncovered");
    assertThat(scenes.getStack()).containsExactly(level);
  }

  @Test
  void loadingScreenRunsWhileTheSceneCatchesUpUnseen() {
    Scene menu = new Scene("menu", SceneLayer.SHARED);
    scenes.push(menu);
    level.entry =
        transition -> {
          level.scope.add((IGameStartedListener) started -> calls.add("level.start"));
          level.scope.once(Duration.ZERO, () -> frame.add("timer"));
          transition.waitFor(work);
        };

    CompletableFuture<Void> pushed = scenes.push(level, loading);
    nextFrameIs("loading.tick loading");
    heard("menu.enter menu.covered loading.enter level.enter level.start");
    assertThat(scenes.getStack()).containsExactly(menu, level, loading);
    assertThat(loop.explain(level.sprite)).contains("behind its loading screen");

    work.complete(null);
    assertThat(pushed).isCompleted();
    heard("loading.exit");
    assertThat(scenes.getStack()).containsExactly(menu, level);
    nextFrameIs("level.tick timer menu level");
  }

  @Test
  void sceneThatFinishesLoadingInMidFrameIsDrawnInThatFrame() {
    scenes.push(new Scene("menu", SceneLayer.SHARED));
    level.entry = transition -> transition.waitFor(Routine.frames(1));
    scenes.replace(level, loading);

    nextFrameIs("loading.tick level");
    nextFrameIs("level.tick level");
    heard("menu.enter menu.exit loading.enter level.enter loading.exit");
  }

  @Test
  void loadingScreenExitsIfTheEntryFailsOrIsCancelled() {
    Scene menu = new Scene("menu", SceneLayer.SHARED);
    scenes.push(menu);
    level.entry = transition -> transition.waitFor(work);
    calls.clear();

    scenes.push(level, loading).cancel(false);
    heard("menu.covered loading.enter level.enter loading.exit menu.uncovered");
    CompletableFuture<Void> pushed = scenes.push(level, loading);
    work.completeExceptionally(new IllegalStateException("no such level"));

    heard("menu.covered loading.enter level.enter loading.exit menu.uncovered");
    assertThatThrownBy(pushed::join).hasRootCauseMessage("no such level");
    assertThat(scenes.getStack()).containsExactly(menu);
    nextFrameIs("menu.tick menu");
  }

  @Test
  void sceneIsNotEnteredIfItsLoadingScreenFails() {
    loading.entry = transition -> transition.waitFor(work);
    work.completeExceptionally(new IllegalStateException("no font"));

    assertThat(scenes.push(level, loading)).isCompletedExceptionally();

    heard("loading.enter");
    assertThat(scenes.getStack()).isEmpty();
  }
}
