package io.gameloop.engine;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameLoopException;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.internal.startup.Startup;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Runs a game that has no container: a loop, its plugins, their services and its scenes.
 *
 * <p>An engine runs once. Any thread may call it; plugins' hooks run on the loop thread.
 */
public final class GameEngine implements AutoCloseable {

  private final GameLoop loop;
  private final PluginStartup startup;
  private final PluginSet plugins = new PluginSet();

  /** Makes an engine with the default config, which runs on a thread of its own once started. */
  public GameEngine() {
    this(new GameLoop(), null);
  }

  /**
   * Makes an engine.
   *
   * @param config the loop's settings
   * @param adapter supplies the frames, from {@link #start} on
   */
  public GameEngine(GameLoopConfig config, IUpdateAdapter adapter) {
    this(new GameLoop(requireNonNull(config, "config")), requireNonNull(adapter, "adapter"));
  }

  private GameEngine(GameLoop loop, @Nullable IUpdateAdapter adapter) {
    this.loop = loop;
    this.startup = LoopEngine.of(loop).newStartup(loop, adapter, Startup.Container.NONE);
  }

  /**
   * Adds a plugin. Plugins are installed after their dependencies, and else in order of this call.
   *
   * @param plugin the plugin
   * @return this engine
   * @throws GameLoopException if another plugin has its name
   * @throws IllegalArgumentException if its name is blank
   * @throws IllegalStateException after {@link #start} or {@link #destroy}
   */
  public GameEngine use(IGamePlugin plugin) {
    requireNonNull(plugin, "plugin");
    synchronized (plugins) {
      checkNotDestroyed("use");
      if (startup.wasAsked()) {
        throw new IllegalStateException(
            "use() was called after start(). Add \"" + plugin.name() + "\" before the start.");
      }
      plugins.add(plugin);
    }
    return this;
  }

  /**
   * Connects the adapter and, on the loop thread, runs every plugin's {@code install}, every {@code
   * registerSystems}, the game's start and every {@code onStart}. Without {@code autoStart} the
   * game is only initialized. A failed start destroys the engine.
   *
   * @return the same future for every call. It fails with a {@link GameLoopException} for a missing
   *     dependency, a cycle or a failing hook, and with a system's own failure to start. It is
   *     cancelled if the engine is destroyed first, and cancelling it destroys the engine.
   * @throws IllegalStateException after {@link #destroy} or a failed start
   */
  public CompletableFuture<Void> start() {
    checkNotDestroyed("start");
    return startup.start(
        () -> {
          // The start is already marked as asked, so a racing use() is either here or refused.
          synchronized (plugins) {
            return new Startup.Contents(plugins.inOrderAdded(), () -> {});
          }
        });
  }

  /**
   * Closes the loop, then calls {@code onDestroy}, in reverse, on each plugin whose {@code install}
   * was called. It cancels a start in progress, and waits as {@link GameLoop#close} does. A second
   * call does nothing.
   */
  public void destroy() {
    loop.close();
  }

  /** The same as {@link #destroy}. */
  @Override
  public void close() {
    destroy();
  }

  /**
   * Returns the loop. Closing it destroys the engine.
   *
   * @return the loop
   */
  public GameLoop loop() {
    return loop;
  }

  /**
   * Returns the services, which may be registered before the start too.
   *
   * @return the context that plugins are given
   */
  public EngineContext context() {
    return startup.services();
  }

  /**
   * Returns the scenes.
   *
   * @return the loop's scene manager
   */
  public SceneManager scenes() {
    return SceneManager.of(loop);
  }

  private void checkNotDestroyed(String call) {
    if (startup.isClosing()) {
      throw new IllegalStateException(
          call
              + "() was called on an engine that is destroyed or failed to start. An engine runs"
              + " once: make a new one.");
    }
  }
}
