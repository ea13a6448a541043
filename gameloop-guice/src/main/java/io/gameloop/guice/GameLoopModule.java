package io.gameloop.guice;

import static java.util.Objects.requireNonNull;

import com.google.inject.AbstractModule;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.Module;
import com.google.inject.Provides;
import com.google.inject.Scopes;
import com.google.inject.util.Modules;
import io.gameloop.GameLoopException;
import io.gameloop.IGameChannels;
import io.gameloop.IGameLoop;
import io.gameloop.IGameManager;
import io.gameloop.IGameRegistry;
import io.gameloop.IGameScheduler;
import io.gameloop.engine.IGameScene;
import io.gameloop.engine.SceneManager;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.host.LoopPool;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.inject.GameRooms;
import io.gameloop.inject.RoomSetup;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import jakarta.inject.Singleton;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives an injector a loop of its own.
 *
 * <p>It binds one {@link GameLoop}, also as {@link IGameLoop} and the four interfaces that extends,
 * and its {@link SceneManager}. It uses a {@link GameLoopConfig} and an {@link IUpdateAdapter} if
 * the injector has bindings for them. Nothing ticks until {@link #starter} is started.
 *
 * <p>All instances are equal, so several modules may install it. Any thread may call the static
 * methods.
 */
public final class GameLoopModule extends AbstractModule {
  /** Creates the module. */
  public GameLoopModule() {}

  /**
   * Returns a module that binds each class as a singleton. In a child injector this also keeps the
   * class from moving up to the parent. The order of the classes does not matter.
   *
   * @param types elements or plugins; any other class is an error of the injector's creation
   * @return the module
   * @throws NullPointerException if a class is null
   */
  public static Module systems(Class<?>... types) {
    return new SystemsModule(copyOf(types, "types"));
  }

  /**
   * Returns the injector's one starter. It owns the loop if this very injector installed {@code
   * GameLoopModule}; in any injector below that one, it joins the loop as a level.
   *
   * <p>Starting it builds every singleton of this injector that is an element or a plugin, on the
   * caller's thread and in any stage.
   *
   * @param injector a root, room or level
   * @return the starter, started or not
   * @throws GameLoopException if neither the injector nor a parent has a loop, or its stage is
   *     {@code TOOL}
   * @throws IllegalStateException for a new level whose parent is closed
   */
  public static GameLoopStarter starter(Injector injector) {
    requireNonNull(injector, "injector");
    return LoopOwner.above(injector).starterOf(injector);
  }

  /**
   * Returns a scene that is a level. Each time it is entered it creates a child injector, on the
   * loop thread, which is disabled while the scene is paused by one above and closed when it
   * leaves.
   *
   * @param parent an injector with a loop, and with no {@link GameScopeModule}
   * @param modules the level's modules; a {@link GameScopeModule} is added to them
   * @return a scene for {@link SceneManager}
   * @throws NullPointerException if a module is null
   */
  public static IGameScene scene(Injector parent, Module... modules) {
    requireNonNull(parent, "parent");
    Module level = Modules.combine(copyOf(modules, "modules"));
    return GameLoopStarter.scene(
        scope -> starter(parent.createChildInjector(new GameScopeModule(scope), level)));
  }

  /**
   * Returns rooms, none open yet, each of which is a child injector that owns a loop. Their config
   * is the parent's {@link GameLoopConfig}, if it binds one.
   *
   * @param parent what the rooms share; it must have no loop
   * @param adapter supplies every room's frames, usually from a {@link LoopPool}
   * @param maxRooms how many rooms may be open at once
   * @param modules each room's modules; a {@link GameRoomModule} is added to them
   * @return the rooms, which the caller closes
   * @throws IllegalArgumentException if the parent has a loop, or {@code maxRooms} is not above 0
   */
  public static GameRooms rooms(
      Injector parent, IUpdateAdapter adapter, int maxRooms, Module... modules) {
    requireNonNull(parent, "parent");
    Module room = Modules.combine(copyOf(modules, "modules"));
    if (parent.getExistingBinding(Key.get(GameLoop.class)) != null) {
      throw new IllegalArgumentException(
          "The parent of rooms has a loop, and a child injector cannot bind another. Install"
              + " GameLoopModule in a sibling of the rooms, not in their parent.");
    }
    return new GameRooms(
        adapter, maxRooms, LoopOwner.config(parent), setup -> room(parent, setup, room));
  }

  /**
   * Creates the child injector of one room and returns its starter. Call it from your own factory
   * for {@link GameRooms} if rooms differ in their modules. If the injector cannot be created, this
   * method closes the loop that its eager singletons may have begun to use.
   *
   * @param parent the injector with the bindings that rooms share; it must have no loop
   * @param setup the setup that {@link GameRooms} passed to its factory
   * @param modules the room's modules; a {@link GameRoomModule} is added to them
   * @return the room's starter, which has not been started
   * @throws com.google.inject.CreationException if the injector cannot be created
   * @throws NullPointerException if a module is null
   */
  public static GameLoopStarter room(Injector parent, RoomSetup setup, Module... modules) {
    requireNonNull(parent, "parent");
    Module room = Modules.combine(copyOf(modules, "modules"));
    LoopRecorder recorder = new LoopRecorder();
    try {
      return starter(parent.createChildInjector(new GameRoomModule(setup), recorder, room));
    } catch (RuntimeException | Error failure) {
      recorder.closeLoop();
      throw failure;
    }
  }

  @Override
  protected void configure() {
    bind(IGameLoop.class).to(GameLoop.class);
    bind(IGameManager.class).to(GameLoop.class);
    bind(IGameChannels.class).to(GameLoop.class);
    bind(IGameRegistry.class).to(GameLoop.class);
    bind(IGameScheduler.class).to(GameLoop.class);
    bindListener(Scopes::isSingleton, new SingletonListener(getProvider(LoopOwner.class)));
  }

  @Provides
  @Singleton
  static GameLoop loop(Injector injector) {
    return new GameLoop(LoopOwner.config(injector));
  }

  @Provides
  @Singleton
  static SceneManager scenes(GameLoop loop) {
    return SceneManager.of(loop);
  }

  @Provides
  @Singleton
  static LoopOwner owner(Injector injector) {
    return new LoopOwner(injector);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GameLoopModule;
  }

  @Override
  public int hashCode() {
    return GameLoopModule.class.hashCode();
  }

  private static <T> List<T> copyOf(T[] values, String name) {
    for (T value : requireNonNull(values, name)) {
      requireNonNull(value, () -> name + " holds null");
    }
    return List.of(values);
  }
}
