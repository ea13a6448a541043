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
 * Makes child contexts: levels, which join their parent's loop, and rooms, which own one.
 *
 * <p>{@link #level}, {@link #scene} and {@link #rooms} take a child's component or configuration
 * classes. For more control, such as a bean that differs from child to child, the {@code new…}
 * methods return a context that is ready for your beans and not yet refreshed.
 *
 * <p>Each of these contexts closes by itself once its game has ended, for whatever reason. All
 * methods may be called from any thread, and throw {@link NullPointerException} for a null
 * argument.
 */
public final class GameContexts {
  private GameContexts() {}

  /**
   * Opens a level, and waits until its systems have caught up with the game. In a loop's callback
   * it does not wait, and it stops waiting if the loop gets no frames; the level's {@link
   * GameScope#whenReady()} then tells when they have.
   *
   * @param parent a context that has a loop, or is itself a level
   * @param components the level's classes
   * @return the refreshed context; closing it ends the level
   * @throws IllegalArgumentException if there are no components
   * @throws io.gameloop.GameLoopException if a system is refused or fails to start
   */
  public static AnnotationConfigApplicationContext level(
      ApplicationContext parent, Class<?>... components) {
    Class<?>[] classes = checked(components);
    AnnotationConfigApplicationContext level = named(newLevel(parent), classes);
    start(level, classes);
    return level;
  }

  /**
   * Returns a scene that is a level. Each entry builds a new context on the loop thread, which is
   * disabled while the scene is covered and closed when it leaves the stack.
   *
   * @param parent a context that has a loop
   * @param components the level's classes
   * @return a scene for {@link io.gameloop.engine.SceneManager}
   * @throws IllegalArgumentException if there are no components
   */
  public static IGameScene scene(ApplicationContext parent, Class<?>... components) {
    requireNonNull(parent, "parent");
    Class<?>[] classes = checked(components);
    return GameLoopStarter.scene(
        within -> start(named(newLevel(parent, within), classes), classes));
  }

  /**
   * Returns a factory for {@link GameRooms} that builds a context for each room.
   *
   * @param parent the context whose beans all rooms share; it need not have a loop
   * @param components a room's classes, which may inject its {@link RoomSetup}
   * @return the factory
   * @throws IllegalArgumentException if there are no components
   */
  public static Function<RoomSetup, GameLoopStarter> rooms(
      ApplicationContext parent, Class<?>... components) {
    requireNonNull(parent, "parent");
    Class<?>[] classes = checked(components);
    return setup -> start(newRoom(parent, setup), classes);
  }

  /**
   * Returns a context that joins its parent's loop when it is refreshed. Its display name becomes
   * the name of its scope.
   *
   * @param parent a context that has a loop, or is itself a level
   * @return a context that imports {@link GameScopeConfiguration} and is not yet refreshed
   */
  public static AnnotationConfigApplicationContext newLevel(ApplicationContext parent) {
    return childOf(parent, "level", GameScopeConfiguration.class);
  }

  /**
   * Returns a level that lies within a scope, and so is disabled and closed with it.
   *
   * @param parent a context that has a loop, or is itself a level
   * @param within a scope of that loop, such as the one that {@link GameLoopStarter#scene} passes
   * @return a context that imports {@link GameScopeConfiguration} and is not yet refreshed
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
   * Returns a context for one room of {@link GameRooms}. Its loop has the setup's config and
   * adapter, unless the context is given beans of those types. Refreshing it begins the game's
   * start and leaves the waiting to {@code GameRooms}: have your factory return {@link #start}'s
   * result.
   *
   * @param parent the context whose beans all rooms share; it need not have a loop
   * @param setup what {@code GameRooms} gave its factory; it becomes a bean
   * @return a context that imports {@link GameLoopConfiguration} and is not yet refreshed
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
   * Refreshes a context from one of the {@code new…} methods, and returns its starter for a room's
   * factory or a scene to hand on. Asking the context for it afterwards would be a race: it closes
   * as soon as a start fails.
   *
   * @param child a level or room that is not yet refreshed
   * @param components more classes to register first, if any
   * @return the child's starter, whose start has begun
   * @throws io.gameloop.GameLoopException if a system is refused, or is known to have failed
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
