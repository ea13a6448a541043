package io.gameloop.engine;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameLoopException;
import io.gameloop.GameScope;
import io.gameloop.IGameLoop;
import io.gameloop.IGameManager;
import io.gameloop.internal.startup.Startup.Container;
import java.lang.invoke.MethodType;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One owner's or one level's services. A key is a {@code Class} or a {@link ServiceKey}. */
final class Services implements EngineContext {
  private final IGameLoop loop;
  private final Map<Object, Object> registered = new ConcurrentHashMap<>();
  private final Stage stage;
  private final Container container;

  Services(Stage stage, Container container) {
    this.loop = stage.loop();
    this.stage = stage;
    this.container = container;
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
    return held(requireNonNull(type, "type"), type).or(() -> container.resolve(type));
  }

  @Override
  public <T> Optional<T> tryResolve(ServiceKey<T> key) {
    return held(requireNonNull(key, "key"), key.type())
        .or(() -> container.resolve(key.name(), key.type()));
  }

  private <T> Optional<T> held(Object key, Class<T> type) {
    Object service = registered.getOrDefault(key, builtIn(key));
    return service != null
        ? Optional.of(boxed(type).cast(service))
        : stage.owner().flatMap(owner -> owner.services().held(key, type));
  }

  private <T> void put(Object key, Class<T> type, T service) {
    if (!boxed(type).isInstance(requireNonNull(service, "service"))) {
      throw new IllegalArgumentException(
          "service must be a " + type.getName() + ", but is a " + service.getClass().getName());
    }
    if (builtIn(key) != null || registered.putIfAbsent(key, service) != null) {
      throw new GameLoopException(
          "The service %s is already registered. Tell several of one type apart with a ServiceKey."
              .formatted(describe(key)));
    }
  }

  /** Not kept in the map, so that an idle room pays for neither it nor a scene manager. */
  private @Nullable Object builtIn(Object key) {
    if (key == IGameLoop.class || key == IGameManager.class) {
      return loop;
    } else if (key == SceneManager.class) {
      return SceneManager.of(loop);
    } else if (key == GameScope.class && stage.registry() != loop) {
      return stage.registry();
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
