package io.gameloop.engine;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameLoopException;
import io.gameloop.GameScope;
import io.gameloop.IGameLoop;
import io.gameloop.IGameManager;
import io.gameloop.IGameRegistry;
import io.gameloop.internal.startup.Startup.Container;
import java.lang.invoke.MethodType;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The services of one loop or one level. A key is a {@code Class} or a {@link ServiceKey}. */
final class Services implements EngineContext {
  private final IGameLoop loop;
  private final Map<Object, Object> registered = new ConcurrentHashMap<>();
  private final IGameRegistry registry;
  private final Container container;
  private final Supplier<Optional<Services>> parent;

  /**
   * @param registry the loop, or the level's scope
   * @param parent supplies the loop's services, for a level
   */
  Services(
      IGameLoop loop,
      IGameRegistry registry,
      Container container,
      Supplier<Optional<Services>> parent) {
    this.loop = loop;
    this.registry = registry;
    this.container = container;
    this.parent = parent;
  }

  @Override
  public <T> void register(Class<T> type, T service) {
    put(requireNonNull(type, "type"), type, service);
  }

  @Override
  public <T> void register(ServiceKey<T> key, T service) {
    put(requireNonNull(key, "key"), key.type(), service);
  }

  @Override
  public <T> T resolve(Class<T> type) {
    return tryResolve(type).orElseThrow(() -> unknown(type));
  }

  @Override
  public <T> T resolve(ServiceKey<T> key) {
    return tryResolve(key).orElseThrow(() -> unknown(key));
  }

  @Override
  public <T> Optional<T> tryResolve(Class<T> type) {
    Optional<T> service = held(requireNonNull(type, "type"), type);
    return service.isPresent() ? service : container.resolve(type);
  }

  @Override
  public <T> Optional<T> tryResolve(ServiceKey<T> key) {
    Optional<T> service = held(requireNonNull(key, "key"), key.type());
    return service.isPresent() ? service : container.resolve(key.name(), key.type());
  }

  private <T> Optional<T> held(Object key, Class<T> type) {
    Object service = registered.getOrDefault(key, builtIn(key));
    return service != null
        ? Optional.of(boxed(type).cast(service))
        : parent.get().flatMap(services -> services.held(key, type));
  }

  private <T> void put(Object key, Class<T> type, T service) {
    if (!boxed(type).isInstance(requireNonNull(service, "service"))) {
      throw new IllegalArgumentException(
          "service must be a " + type.getName() + ", but is a " + service.getClass().getName());
    }
    if (builtIn(key) != null || registered.putIfAbsent(key, service) != null) {
      throw new GameLoopException(
          String.format(
              "The service %s is already registered. Tell several of one type apart with a ServiceKey.",
              describe(key)));
    }
  }

  /** Not kept in the map, so that an idle room pays for neither it nor a scene manager. */
  private @Nullable Object builtIn(Object key) {
    if (key == IGameLoop.class || key == IGameManager.class) {
      return loop;
    } else if (key == SceneManager.class) {
      return SceneManager.of(loop);
    } else if (key == GameScope.class && registry != loop) {
      return registry;
    }
    return null;
  }

  @SuppressWarnings("unchecked") // int.class and Integer.class are both a Class<Integer>.
  private static <T> Class<T> boxed(Class<T> type) {
    return type.isPrimitive() ? (Class<T>) MethodType.methodType(type).wrap().returnType() : type;
  }

  private static GameLoopException unknown(Object key) {
    return new GameLoopException(
        "There is no service "
            + describe(key)
            + ". Register it in a plugin's install, and name that plugin in dependencies().");
  }

  private static String describe(Object key) {
    return key instanceof Class<?> type ? type.getName() : key.toString();
  }
}
