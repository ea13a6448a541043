package io.gameloop.engine;

import static java.util.Objects.requireNonNull;

import io.gameloop.IGameLoop;
import io.gameloop.IGameRegistry;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.internal.loop.LoopParts;
import io.gameloop.internal.loop.Scope;
import io.gameloop.internal.startup.Startup;
import io.gameloop.runtime.GameLoop;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What this package keeps for one loop: its scenes, and the start-up that owns it. */
final class LoopEngine implements SceneManager, Startup.Factory {
  private final LoopParts parts;

  // Both are guarded by this object's lock.
  private @Nullable SceneStack stack;
  private @Nullable PluginStartup owner;

  private LoopEngine(LoopParts parts) {
    this.parts = parts;
  }

  static LoopEngine of(IGameLoop loop) {
    return (LoopEngine) LoopParts.of(loop).engine(LoopEngine::new);
  }

  @Override
  public PluginStartup newStartup(
      IGameRegistry registry, @Nullable IUpdateAdapter adapter, Startup.Container container) {
    if (registry instanceof Scope level) {
      return PluginStartup.of(
          parts,
          new LevelTarget(level, parts.scopes, parts.shutdown, parts.thread),
          container,
          this::owner);
    }
    synchronized (this) {
      if (owner != null) {
        throw new IllegalStateException(
            "The loop \""
                + parts.settings.name()
                + "\" already has a starter or an engine. A child container must join it, or own a"
                + " loop of its own.");
      }
      StartupTarget target =
          new LoopTarget((GameLoop) parts.loop, adapter, parts.shutdown, parts.thread);
      owner = PluginStartup.of(parts, target, container, Optional::empty);
      return owner;
    }
  }

  private synchronized Optional<PluginStartup> owner() {
    return Optional.ofNullable(owner);
  }

  @Override
  public CompletableFuture<Void> push(IGameScene scene) {
    requireNonNull(scene, "scene");
    return submit("push", change -> change.push(scene, null));
  }

  @Override
  public CompletableFuture<Void> push(IGameScene scene, IGameScene loadingScreen) {
    requireNonNull(scene, "scene");
    requireNonNull(loadingScreen, "loadingScreen");
    return submit("push", change -> change.push(scene, loadingScreen));
  }

  @Override
  public CompletableFuture<Void> replace(IGameScene scene) {
    requireNonNull(scene, "scene");
    return submit("replace", change -> change.replace(scene, null));
  }

  @Override
  public CompletableFuture<Void> replace(IGameScene scene, IGameScene loadingScreen) {
    requireNonNull(scene, "scene");
    requireNonNull(loadingScreen, "loadingScreen");
    return submit("replace", change -> change.replace(scene, loadingScreen));
  }

  @Override
  public CompletableFuture<Void> remove(IGameScene scene) {
    requireNonNull(scene, "scene");
    return submit("remove", change -> change.remove(scene));
  }

  @Override
  public CompletableFuture<Void> pop() {
    return submit("pop", SceneChange::pop);
  }

  @Override
  public CompletableFuture<Void> popAll() {
    return submit("popAll", SceneChange::popAll);
  }

  @Override
  public List<IGameScene> getStack() {
    return stack().scenes();
  }

  private CompletableFuture<Void> submit(String call, Consumer<SceneChange> plan) {
    String name = "SceneManager." + call + "()";
    if (parts.shutdown.isAsked() && !parts.shutdown.isGivingNotice()) {
      parts.log.warn(name + " was ignored, because the game is destroyed.");
      return CompletableFuture.completedFuture(null);
    }
    SceneStack scenes = stack();
    return parts.sceneChanges.submit(
        name,
        "an outside scene change",
        () -> {
          SceneChange change =
              new SceneChange(scenes, parts.listeners, parts.errors, parts.deferred);
          plan.accept(change);
          return change;
        });
  }

  /** Made on first use, so that a room without scenes does not pay for it. */
  private synchronized SceneStack stack() {
    if (stack == null) {
      SceneStack scenes = new SceneStack(parts.root, parts.order, parts.errors, parts.profiler);
      stack = scenes;
      parts.shutdown.onClosing(
          () -> {
            parts.sceneChanges.close();
            scenes.exitAll();
          });
    }
    return stack;
  }
}
