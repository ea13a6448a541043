package io.gameloop.testkit.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.gameloop.engine.IGameScene;
import io.gameloop.engine.SceneLayer;
import io.gameloop.engine.SceneManager;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.runtime.GameLoop;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** Levels as layered scenes, and as loading screens. */
abstract class SceneRules<C> extends PluginRules<C> {
  private final CompletableFuture<Void> assets = new CompletableFuture<>();

  @Test
  void anOverlayIsRenderedLastWhateverItsPriority() {
    C game = started(game(byHand.holding(beta)));
    SceneManager scenes = get(game, SceneManager.class);
    Probe shared = new Probe.Early("shared", journal);
    Probe overlay = new Probe.Early("overlay", journal);

    scenes.push(sceneOf(game, SceneLayer.SHARED, shared)).join();
    scenes.push(sceneOf(game, SceneLayer.OVERLAY, overlay)).join();

    assertNextFrameRenders(loopOf(game), "shared", "beta", "overlay");
  }

  @Test
  void anOpaqueSceneHidesTheScenesBelowUntilItIsRemoved() {
    C game = started(game(byHand.holding(beta)));
    SceneManager scenes = get(game, SceneManager.class);
    IGameScene map = sceneOf(game, SceneLayer.OPAQUE, new Probe.Early("map", journal));

    scenes.push(sceneOf(game, SceneLayer.SHARED, alpha)).join();
    scenes.push(map).join();
    assertNextFrameRenders(loopOf(game), "beta", "map");
    scenes.remove(map).join();

    assertNextFrameRenders(loopOf(game), "beta", "alpha");
  }

  @Test
  void aLoadingScreenRunsUntilTheLevelHasStarted() {
    C game = started(game(byHand));
    GameLoop loop = loopOf(game);
    Probe spinner = new Probe.Early("spinner", journal);

    CompletableFuture<Void> entered = pushSlowLevel(game, spinner);
    assertNextFrameTicks(loop, "spinner");
    assertNextFrameRenders(loop, "spinner");
    assertFalse(entered.isDone());
    assets.complete(null);
    loop.drain();

    assertTrue(entered.isDone());
    assertEquals(1, spinner.count("onDestroy"));
    assertNextFrameTicks(loop, "alpha", "beta");
  }

  @Test
  void aLoadingScreenExitsIfTheLevelFailsToStart() {
    C game = started(game(byHand));
    GameLoop loop = loopOf(game);
    Probe spinner = new Probe.Early("spinner", journal);
    RuntimeException boom = new IllegalStateException("no map");

    CompletableFuture<Void> entered = pushSlowLevel(game, spinner);
    assertNextFrameTicks(loop, "spinner");
    assets.completeExceptionally(boom);
    loop.drain();

    assertFailsWith(boom, () -> entered.getNow(null));
    assertEquals(1, spinner.count("onDestroy"));
    assertNextFrameRenders(loop);
  }

  /** Pushes a level whose second system waits for the assets when it starts. */
  private CompletableFuture<Void> pushSlowLevel(C game, Probe spinner) {
    beta.whenStarted = transition -> transition.waitFor(assets);
    return get(game, SceneManager.class)
        .push(
            sceneOf(game, SceneLayer.SHARED, alpha, beta),
            sceneOf(game, SceneLayer.OPAQUE, spinner));
  }

  private IGameScene sceneOf(C game, SceneLayer layer, Probe... systems) {
    Blueprint blueprint = Blueprint.EMPTY.holding(systems);
    return GameLoopStarter.scene(layer, scope -> starter(level(game, scope, blueprint)));
  }
}
