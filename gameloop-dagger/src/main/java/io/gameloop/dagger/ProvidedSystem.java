package io.gameloop.dagger;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameSystem;
import io.gameloop.IGameElement;

/**
 * A system together with the {@link GameSystem} annotation of the {@code @Provides} method that
 * creates it. Dagger keeps no record of that method at run time, so the generated modules add this
 * to the set of elements in place of the system. The starter registers the system that is inside.
 * This class is public for generated code, and there is no need to use it yourself.
 */
public final class ProvidedSystem implements IGameElement {
  private final IGameElement system;
  private final GameSystem annotation;

  /**
   * Pairs a system with an annotation, which replaces that of the system's class.
   *
   * @param system the instance from a scoped binding
   * @param annotated a type that has a copy of the method's annotation
   * @throws IllegalArgumentException if {@code annotated} has no {@code @GameSystem}
   */
  public ProvidedSystem(IGameElement system, Class<?> annotated) {
    GameSystem found = requireNonNull(annotated, "annotated").getAnnotation(GameSystem.class);
    if (found == null) {
      throw new IllegalArgumentException(
          annotated.getName()
              + " has no @GameSystem. If a shrinker removed it, apply the rules of gameloop-core.");
    }
    this.system = requireNonNull(system, "system");
    this.annotation = found;
  }

  IGameElement system() {
    return system;
  }

  GameSystem annotation() {
    return annotation;
  }
}
