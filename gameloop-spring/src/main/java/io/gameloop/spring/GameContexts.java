package io.gameloop.spring;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameScope;
import io.gameloop.engine.IGameScene;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.inject.GameRooms;
import io.gameloop.inject.RoomSetup;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.springframework.context.ApplicationContext;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.context.event.ContextRefreshedEvent;
import org.springframework.core.Ordered;
import org.springframework.core.env.AbstractEnvironment;
import org.springframework.core.env.ConfigurableEnvironment;

/**
 * Creates child contexts for levels and rooms. A level adds its systems to its parent's loop, and a
 * room has a loop of its own.
 *
 * <p>{@link #level}, {@link #scene} and {@link #rooms} build a child from component or
 * configuration classes. For more control, such as a bean that differs from child to child, {@link
 * #newLevel} and {@link #newRoom} return a context that has not been refreshed. Register your beans
 * with it, and then pass it to {@link #start}.
 *
 * <p>Each child reads properties from the same sources as its parent, in the same order. It closes
 * automatically once its scope or its loop has closed, for whatever reason.
 *
 * <p>All methods may be called from any thread, and throw {@link NullPointerException} for a null
 * argument.
 */
public final class GameContexts {
  private GameContexts() {}

  /**
   * Opens a level, and waits until its systems have reached the game's current state. This method
   * does not wait inside a loop's callback, and it stops waiting if the loop gets no frames. In
   * those cases, the level's {@link GameScope#whenReady()} tells when the systems are ready.
   *
   * @param parent a context that has a loop or is itself a level
   * @param components the level's component or configuration classes
   * @return the refreshed context, which ends the level when it is closed
   * @throws IllegalArgumentException if no components are given
   * @throws io.gameloop.GameLoopException if a system is declared wrongly or fails to start
   */
  public static AnnotationConfigApplicationContext level(
      ApplicationContext parent, Class<?>... components) {
    Class<?>[] classes = checked(components);
    AnnotationConfigApplicationContext level = named(newLevel(parent), classes);
    start(level, classes);
    return level;
  }

  /**
   * Returns a scene that runs a level. Each time the scene is entered, it builds a new context on
   * the loop thread. The level is disabled while another scene covers it, and its context is closed
   * when the scene leaves the stack.
   *
   * @param parent a context that has a loop
   * @param components the level's component or configuration classes
   * @return a scene to give to a {@link io.gameloop.engine.SceneManager}
   * @throws IllegalArgumentException if no components are given
   */
  public static IGameScene scene(ApplicationContext parent, Class<?>... components) {
    requireNonNull(parent, "parent");
    Class<?>[] classes = checked(components);
    return GameLoopStarter.scene(
        within -> start(named(newLevel(parent, within), classes), classes));
  }

  /**
   * Returns a factory that builds a new context for each room.
   *
   * @param parent the context whose beans all rooms share, which does not need a loop of its own
   * @param components a room's component or configuration classes, which may inject its {@link
   *     RoomSetup}
   * @return a factory to give to {@link GameRooms}
   * @throws IllegalArgumentException if no components are given
   */
  public static Function<RoomSetup, GameLoopStarter> rooms(
      ApplicationContext parent, Class<?>... components) {
    requireNonNull(parent, "parent");
    Class<?>[] classes = checked(components);
    return setup -> start(newRoom(parent, setup), classes);
  }

  /**
   * Creates a context that joins its parent's loop when it is refreshed. The context's display name
   * becomes the name of the level's scope.
   *
   * @param parent a context that has a loop or is itself a level
   * @return a context that imports {@link GameScopeConfiguration} and has not been refreshed
   */
  public static AnnotationConfigApplicationContext newLevel(ApplicationContext parent) {
    return childOf(parent, "level", GameScopeConfiguration.class);
  }

  /**
   * Creates a context that joins its parent's loop inside the given scope. The level is disabled
   * whenever that scope is disabled, and closes when that scope closes.
   *
   * @param parent a context that has a loop or is itself a level
   * @param within a scope of that loop, such as the one that {@link GameLoopStarter#scene} passes
   *     to its function
   * @return a context that imports {@link GameScopeConfiguration} and has not been refreshed
   */
  public static AnnotationConfigApplicationContext newLevel(
      ApplicationContext parent, GameScope within) {
    requireNonNull(within, "within");
    AnnotationConfigApplicationContext level = newLevel(parent);
    level.registerBean(
        BeanNames.ENCLOSURE,
        Enclosure.class,
        () -> new Enclosure(Enclosure.above(level).loop(), within));
    return level;
  }

  /**
   * Creates a context for one room of {@link GameRooms}. The room's loop uses the configuration and
   * the adapter of the setup, unless you register beans of those types with the context.
   *
   * <p>Refreshing the context begins the game's start but does not wait for it, because {@code
   * GameRooms} does that. Your factory should pass the context to {@link #start} and return the
   * result.
   *
   * @param parent the context whose beans all rooms share, which does not need a loop of its own
   * @param setup the setup that {@code GameRooms} passed to your factory, which becomes a bean of
   *     the room
   * @return a context that imports {@link GameLoopConfiguration} and has not been refreshed
   */
  public static AnnotationConfigApplicationContext newRoom(
      ApplicationContext parent, RoomSetup setup) {
    requireNonNull(setup, "setup");
    AnnotationConfigApplicationContext room =
        childOf(parent, "room " + setup.id(), GameLoopConfiguration.class);
    room.registerBean(BeanNames.ROOM_SETUP, RoomSetup.class, () -> setup);
    return room;
  }

  /**
   * Refreshes a context from {@link #newLevel} or {@link #newRoom}, and returns its starter. Use
   * this method in a room's factory or a scene's function, which must return that starter. Looking
   * the starter up after your own {@code refresh()} is not safe, because the context closes as soon
   * as its start fails.
   *
   * @param child a level or room that has not been refreshed
   * @param components any further classes to register before the refresh
   * @return the child's starter, whose start has begun
   * @throws io.gameloop.GameLoopException if a system is declared wrongly, or if the start fails
   *     before this method returns
   */
  public static GameLoopStarter start(
      AnnotationConfigApplicationContext child, Class<?>... components) {
    requireNonNull(child, "child");
    if (requireNonNull(components, "components").length > 0) {
      child.register(components);
    }
    AtomicReference<GameLoopStarter> starter = new AtomicReference<>();
    ContextListener.add(
        child,
        ContextRefreshedEvent.class,
        Ordered.HIGHEST_PRECEDENCE,
        () -> starter.set(child.getBean(BeanNames.STARTER, GameLoopStarter.class)));
    child.refresh();
    return requireNonNull(starter.get());
  }

  private static AnnotationConfigApplicationContext childOf(
      ApplicationContext parent, String name, Class<?> configuration) {
    requireNonNull(parent, "parent");
    AnnotationConfigApplicationContext child = new AnnotationConfigApplicationContext();
    if (parent.getEnvironment() instanceof ConfigurableEnvironment inherited) {
      // Spring adds a parent's property sources after the child's own. The usual environment has
      // two, the system's, which would then outrank the parent's command line. This one has none.
      ConfigurableEnvironment environment = new AbstractEnvironment() {};
      environment.setConversionService(inherited.getConversionService());
      child.setEnvironment(environment);
    }
    child.setParent(parent);
    // The calling thread's loader, which Spring would take, is a pool's or a toolkit's.
    child.setClassLoader(parent.getClassLoader());
    if (parent instanceof ConfigurableApplicationContext configurable) {
      // So that @Value reads "5s" or "1MB" in the child, as it does in a Boot application.
      child
          .getBeanFactory()
          .setConversionService(configurable.getBeanFactory().getConversionService());
    }
    child.setDisplayName(name);
    child.register(configuration);
    return child;
  }

  private static AnnotationConfigApplicationContext named(
      AnnotationConfigApplicationContext level, Class<?>[] components) {
    level.setDisplayName("level " + components[0].getSimpleName());
    return level;
  }

  private static Class<?>[] checked(Class<?>[] components) {
    Class<?>[] copy = requireNonNull(components, "components").clone();
    if (copy.length == 0) {
      throw new IllegalArgumentException("components is empty. Name at least one class.");
    }
    for (Class<?> component : copy) {
      requireNonNull(component, "components has a null");
    }
    return copy;
  }
}
