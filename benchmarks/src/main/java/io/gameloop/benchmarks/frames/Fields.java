package io.gameloop.benchmarks.frames;

import java.lang.reflect.Field;

/**
 * Ashley and artemis-odb allow one system for each class, and jME takes quadratic time to attach
 * many, so their lists are filled directly.
 */
final class Fields {
  private Fields() {}

  static Object read(Object owner, String name) {
    try {
      Field field = owner.getClass().getDeclaredField(name);
      field.setAccessible(true);
      return field.get(owner);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("The insides of " + owner.getClass().getName() + " have changed", e);
    }
  }
}
