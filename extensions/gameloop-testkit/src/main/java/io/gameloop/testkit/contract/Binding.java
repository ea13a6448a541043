package io.gameloop.testkit.contract;

import java.util.function.Function;

/**
 * One object that the container under test must bind: a system, a plugin or a plain service.
 *
 * @param <T> its class
 */
public final class Binding<T> {
  private final String name;
  private final Class<T> type;
  private final boolean singleton;
  private final Function<Injected, T> factory;

  Binding(String name, Class<T> type, boolean singleton, Function<Injected, T> factory) {
    this.name = name;
    this.type = type;
    this.singleton = singleton;
    this.factory = factory;
  }

  /** {@return the binding's name, which is unique within its blueprint} */
  public String name() {
    return name;
  }

  /** {@return the concrete class of the object that {@link #create} returns} */
  public Class<T> type() {
    return type;
  }

  /** {@return whether the container must create the object once, rather than for each injection} */
  public boolean isSingleton() {
    return singleton;
  }

  /**
   * Creates the object.
   *
   * @param injected looks up a type in the container; it is asked for the loop's interfaces, {@code
   *     SceneManager} and a level's {@code GameScope}
   * @return a new instance
   */
  public T create(Function<Class<?>, Object> injected) {
    return factory.apply(new Injected(injected));
  }

  @Override
  public String toString() {
    return name + " (" + type.getSimpleName() + ")";
  }

  /** The look-up, typed. */
  record Injected(Function<Class<?>, Object> lookUp) {
    <D> D get(Class<D> type) {
      return type.cast(lookUp.apply(type));
    }
  }
}
