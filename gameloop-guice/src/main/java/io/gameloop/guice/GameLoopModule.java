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
import io.gameloop.IGameEvents;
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
 * A Guice module that gives an injector a loop of its own.
 *
 * <p>It binds one {@link GameLoop}, which is also bound as {@link IGameLoop} and as that
 * interface's five superinterfaces, and the loop's {@link SceneManager}. If the injector has a
 * binding for {@link GameLoopConfig} or {@link IUpdateAdapter}, the loop uses it. Nothing ticks
 * until the injector's {@link #starter} is started.
 *
 * <p>All instances of this module are equal, so several modules may install it. The static methods
 * may be called from any thread.
 */
public final class GameLoopModule extends AbstractModule {
  /** Creates the module. */
  public GameLoopModule() {}

  /**
   * Returns a module that binds each of the given classes as a singleton. In a child injector, this
   * also prevents Guice from creating their bindings in the parent. The order of the classes does
   * not matter.
   *
   * @param types classes of elements or plugins; any other class makes the injector's creation fail
   * @return the module
   * @throws NullPointerException if a class is null
   */
  public static Module systems(Class<?>... types) {
    return new SystemsModule(copyOf(types, "types"));
  }

  /**
   * Returns the injector's starter, which is the same for every call. If this injector itself
   * installed {@code GameLoopModule}, the starter owns the loop. The starter of any descendant of
   * that injector joins the loop as a level.
   *
   * <p>Starting it builds every singleton of this injector that is an element or a plugin. That
   * happens on the caller's thread, in any stage.
   *
   * @param injector the injector of a game, a room or a level
   * @return the starter, which may or may not have been started
   * @throws GameLoopException if neither the injector nor a parent has a loop, or its stage is
   *     {@code TOOL}
   * @throws IllegalStateException if the injector is a new level whose parent is closed
   */
  public static GameLoopStarter starter(Injector injector) {
    requireNonNull(injector, "injector");
    return LoopOwner.above(injector).starterOf(injector);
  }

  /**
   * Returns a scene that runs a level. Each time the scene is entered, it creates a child injector
   * on the loop thread. The level is disabled while a scene above it pauses this one, and is closed
   * when this scene leaves the stack.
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
   * Returns an empty set of rooms. Each room that is opened is a child injector that owns a loop.
   * The rooms use the parent's {@link GameLoopConfig}, if it binds one.
   *
   * @param parent the injector with the bindings that the rooms share; it must have no loop
   * @param adapter the adapter that supplies every room's frames, usually from a {@link LoopPool}
   * @param maxRooms how many rooms may be open at once
   * @param modules each room's modules; a {@link GameRoomModule} is added to them
   * @return the rooms, which the caller must close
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
    bindListener(EventsProvider::isOtherBinding, EventsProvider.inGame());
    bindListener(Scopes::isSingleton, new SingletonListener(getProvider(LoopOwner.class)));
  }

  @Provides
  @Singleton
  static GameLoop loop(Injector injector) {
    return new GameLoop(LoopOwner.config(injector));
  }

  @Provides
  static IGameEvents events(GameLoop loop) {
    return EventsProvider.get(loop);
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
