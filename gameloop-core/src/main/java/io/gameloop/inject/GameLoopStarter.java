package io.gameloop.inject;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameLoopException;
import io.gameloop.GameScope;
import io.gameloop.IGameRegistry;
import io.gameloop.engine.IGameScene;
import io.gameloop.engine.SceneLayer;
import io.gameloop.engine.SceneManager;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.internal.error.Text;
import io.gameloop.internal.loop.LoopParts;
import io.gameloop.internal.loop.Scope;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.startup.Startup;
import io.gameloop.internal.thread.CloseWait;
import io.gameloop.runtime.GameLoop;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Starts and closes the systems and plugins of one container. The container either owns a loop (a
 * game or a room) or joins one as a scope (a level).
 *
 * <p>Get one from your container's module; {@link #owning}, {@link #openLevelScope} and {@link
 * #joining} are for those who write such a module. A starter runs once. Any thread may call it.
 */
public final class GameLoopStarter implements AutoCloseable {
  private final LoopParts parts;

  private final IGameRegistry registry;
  private final boolean hasAdapter;
  private final ContainerContents contents;
  private final Startup startup;
  private final AtomicBoolean isRoom = new AtomicBoolean();

  private GameLoopStarter(
      IGameRegistry registry, @Nullable IUpdateAdapter adapter, IGameContainer container) {
    this.registry = registry;
    this.hasAdapter = adapter != null;
    this.contents = new ContainerContents(requireNonNull(container, "container"), registry);
    this.parts = LoopParts.of(registry);
    Startup.Factory engine = (Startup.Factory) SceneManager.of(parts.loop);
    this.startup = engine.newStartup(registry, adapter, contents);
  }

  /**
   * Makes the starter of a container that owns a loop. Closing either closes the other.
   *
   * @param loop the loop that the container binds
   * @param adapter the application's adapter, or null for a thread at the loop's fixed timestep
   * @param container finds the systems and plugins
   * @return the starter, not started
   * @throws IllegalStateException if the loop already has a starter or an engine
   */
  public static GameLoopStarter owning(
      GameLoop loop, @Nullable IUpdateAdapter adapter, IGameContainer container) {
    return new GameLoopStarter(requireNonNull(loop, "loop"), adapter, container);
  }

  /**
   * Opens the scope that a joining container binds. What is added to it neither catches up nor
   * ticks until its starter starts, so the container can be built while the game runs. If building
   * fails, close the scope.
   *
   * @param parent the loop, an enclosing level's scope, or a scene's scope
   * @param name the scope's name, for logs and tools
   * @return the scope, to be given to {@link #joining}
   * @throws IllegalStateException if the parent is closed
   */
  public static GameScope openLevelScope(IGameRegistry parent, String name) {
    requireNonNull(name, "name");
    Scope above = LoopParts.scopeOf(requireNonNull(parent, "parent"));
    return above.open(new ScopeNode(above.node(), name).onHold());
  }

  /**
   * Makes the starter of a container that joins a loop. Closing the starter or the scope closes the
   * other, and leaves the loop open.
   *
   * @param levelScope what {@link #openLevelScope} returned
   * @param container finds the level's own systems and plugins
   * @return the starter, not started
   */
  public static GameLoopStarter joining(GameScope levelScope, IGameContainer container) {
    return new GameLoopStarter(requireNonNull(levelScope, "levelScope"), null, container);
  }

  /**
   * Makes a scene out of a level. Each entry builds the level anew and waits for its start. The
   * level is disabled while a scene above pauses it, and closed when it leaves the stack.
   *
   * @param level runs on the loop thread; builds a child container that joins the loop within the
   *     given scope, and returns its starter. If it joined elsewhere, the entry fails.
   * @return a scene that pauses those below it
   */
  public static IGameScene scene(Function<? super GameScope, GameLoopStarter> level) {
    return scene(SceneLayer.SHARED, level);
  }

  /**
   * Makes a {@linkplain #scene(Function) scene out of a level}, to be rendered in a given layer.
   *
   * @param layer where the level's systems are rendered
   * @param level builds the level's container within the given scope, and returns its starter
   * @return a scene that pauses those below it
   */
  public static IGameScene scene(
      SceneLayer layer, Function<? super GameScope, GameLoopStarter> level) {
    return new LevelScene(requireNonNull(layer, "layer"), requireNonNull(level, "level"));
  }

  /** {@return the loop that the container owns or has joined} */
  public GameLoop loop() {
    return (GameLoop) parts.loop;
  }

  /**
   * Calls {@link #startAsync} and waits for it. With no adapter, the caller runs the listeners, but
   * supplies no frames.
   *
   * @return this starter
   * @throws GameLoopException with the cause, if the start failed or was cancelled by a close
   * @throws IllegalStateException inside a loop's callback, which must not wait
   */
  public GameLoopStarter start() {
    if (!startup.isUp() && GameLoop.active().isPresent()) {
      throw new IllegalStateException(
          "start() would block a loop's callback until the start is done. Use startAsync().");
    }
    try {
      startAsync().join();
      return this;
    } catch (CompletionException e) {
      throw failedStart(e.getCause() != null ? e.getCause() : e);
    } catch (CancellationException e) {
      throw failedStart(e);
    }
  }

  /**
   * Finds the container's singletons on the caller's thread, and connects the adapter. Then, on the
   * loop thread, it installs the plugins, registers the systems and starts the game (without {@code
   * autoStart}, only initializes it). A level's systems instead catch up with the game as it is.
   *
   * @return the same future for every call. If the start fails, the loop or the level is closed and
   *     the future then fails with the cause. It is cancelled by a close that comes first, and
   *     cancelling it closes.
   */
  public CompletableFuture<Void> startAsync() {
    return startup.start(contents::discover);
  }

  /**
   * Closes the loop or the level. The current frame ends, the systems hear stop and destroy, the
   * plugins hear destroy, and then the container may destroy them.
   *
   * @return completes, on the loop thread, when all that is done
   */
  public CompletableFuture<Void> closeAsync() {
    return startup.closeAsync();
  }

  /**
   * Calls {@link #closeAsync} and waits as {@link GameLoop#close} does. Inside a loop's callback it
   * cannot wait, and warns of that. A second call does nothing more.
   */
  @Override
  public void close() {
    if (contents.isClosingContainer() && !startup.isClosed()) {
      return;
    }
    if (GameLoop.active().isPresent() && !startup.isClosed()) {
      parts.log.warn(
          "A container was closed from inside a callback, where close() cannot wait, so it may"
              + " destroy its systems before they hear stop and destroy. Close it from another"
              + " thread, or once GameLoopStarter.closeAsync() has completed.");
    }
    closeAndWait();
  }

  /**
   * Closes many loops or levels together, and waits for them as {@link #close} does. Their close
   * timeouts all run at the same time, so those that are stuck neither delay the others nor add up
   * to more than one timeout. Inside a loop's callback it only begins the closes.
   *
   * @param starters the starters to close
   */
  public static void closeAll(Collection<GameLoopStarter> starters) {
    List<GameLoopStarter> closing = new ArrayList<>(requireNonNull(starters, "starters"));
    List<CloseWait> waits = new ArrayList<>();
    for (GameLoopStarter starter : closing) {
      waits.add(starter.parts.frameSource.newCloseWait(starter.closeAsync(), System.nanoTime()));
    }
    CloseWait.awaitAll(waits);
    // This returns as soon as a thread that served only that loop has ended.
    closing.stream().filter(each -> each.startup.isClosed()).forEach(GameLoopStarter::closeAndWait);
  }

  void closeAndWait() {
    parts.frameSource.awaitClose(closeAsync());
  }

  /** Returns whether this was the first claim. */
  boolean claimForRoom() {
    return isRoom.compareAndSet(false, true);
  }

  /** The loop that it owns, or the scope that it has joined as. */
  IGameRegistry registry() {
    return registry;
  }

  boolean hasAdapter() {
    return hasAdapter;
  }

  Startup startup() {
    return startup;
  }

  <T> T resolve(Class<T> type) {
    Optional<T> service = startup.tryResolve(type);
    return (service.isPresent() ? service : contents.singletonOf(type))
        .orElseThrow(
            () ->
                new GameLoopException(
                    Text.quote(loop().getConfig().getName())
                        + " has no service and no single system of the type "
                        + type.getName()
                        + ". Bind it in the room's container, or register it in a plugin."));
  }

  private GameLoopException failedStart(Throwable cause) {
    closeAndWait(); // The loop is closed by now, but its thread may not have ended.
    return cause instanceof GameLoopException explained
        ? explained
        : new GameLoopException("The start failed: " + cause, cause);
  }
}
