package io.gameloop.engine;

import static java.util.Objects.requireNonNull;

import io.gameloop.internal.error.Checks;
import io.gameloop.internal.error.Text;
import org.jspecify.annotations.Nullable;

/**
 * Tells apart several services of one type in an {@link EngineContext}. Keys are immutable, and
 * equal by name and type.
 *
 * @param <T> the service's type
 */
public final class ServiceKey<T> {
  private final String name;
  private final Class<T> type;

  private ServiceKey(String name, Class<T> type) {
    this.name = name;
    this.type = type;
  }

  /**
   * Makes a key.
   *
   * @param <T> the service's type
   * @param name the name, which a container matches against its binding names
   * @param type the service's type
   * @return the key
   * @throws IllegalArgumentException if the name is blank
   */
  public static <T> ServiceKey<T> of(String name, Class<T> type) {
    return new ServiceKey<>(Checks.notBlank(name, "name"), requireNonNull(type, "type"));
  }

  /**
   * Returns the name.
   *
   * @return the name, never blank
   */
  public String name() {
    return name;
  }

  /**
   * Returns the service's type.
   *
   * @return the type
   */
  public Class<T> type() {
    return type;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ServiceKey<?> key && name.equals(key.name) && type.equals(key.type);
  }

  @Override
  public int hashCode() {
    return 31 * name.hashCode() + type.hashCode();
  }

  @Override
  public String toString() {
    return Text.quote(name) + " (" + type.getName() + ")";
  }
}
