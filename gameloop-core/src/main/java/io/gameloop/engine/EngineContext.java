package io.gameloop.engine;

import io.gameloop.GameLoopException;
import java.util.Optional;

/**
 * The services that plugins share, by exact type or by {@link ServiceKey}. At first it holds {@code
 * IGameLoop}, {@code IGameManager} and {@link SceneManager}; a level's also holds its {@code
 * GameScope}. What it does not hold is looked up in the container, under those that can be asked.
 *
 * <p>Any thread may call it. It is not for users to implement, and may gain methods.
 */
public interface EngineContext {
  /**
   * Registers a service under a type.
   *
   * @param <T> the service's type
   * @param type the type to resolve it by; its supertypes do not find it
   * @param service the service
   * @throws GameLoopException if that type already has a service
   */
  <T> void register(Class<T> type, T service);

  /**
   * Registers a service under a key.
   *
   * @param <T> the service's type
   * @param key the key to resolve it by
   * @param service the service
   * @throws GameLoopException if that key already has a service
   */
  <T> void register(ServiceKey<T> key, T service);

  /**
   * Returns the service of a type.
   *
   * @param <T> the service's type
   * @param type the type it was registered under
   * @return the service
   * @throws GameLoopException if there is none
   */
  <T> T resolve(Class<T> type);

  /**
   * Returns the service of a key.
   *
   * @param <T> the service's type
   * @param key the key it was registered under
   * @return the service
   * @throws GameLoopException if there is none
   */
  <T> T resolve(ServiceKey<T> key);

  /**
   * Looks for the service of a type.
   *
   * @param <T> the service's type
   * @param type the type it was registered under
   * @return the service, or empty if there is none
   */
  <T> Optional<T> tryResolve(Class<T> type);

  /**
   * Looks for the service of a key.
   *
   * @param <T> the service's type
   * @param key the key it was registered under
   * @return the service, or empty if there is none
   */
  <T> Optional<T> tryResolve(ServiceKey<T> key);
}
