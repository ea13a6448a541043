package io.gameloop.internal.collect;

import java.util.ArrayList;
import java.util.List;

/** Lists the classes and interfaces that a class extends or implements. */
public final class Supertypes {
  private Supertypes() {}

  /** Returns the class itself, then its superclasses, and then their interfaces, each once. */
  public static List<Class<?>> of(Class<?> subtype) {
    List<Class<?>> types = new ArrayList<>();
    for (Class<?> type = subtype; type != null; type = type.getSuperclass()) {
      types.add(type);
    }
    for (int i = 0; i < types.size(); i++) {
      for (Class<?> implemented : types.get(i).getInterfaces()) {
        if (!types.contains(implemented)) {
          types.add(implemented);
        }
      }
    }
    return types;
  }
}
