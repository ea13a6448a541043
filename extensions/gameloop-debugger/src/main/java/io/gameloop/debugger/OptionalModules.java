package io.gameloop.debugger;

import io.gameloop.save.GameSaves;
import java.util.function.Supplier;

/** Says which of the optional modules are present. The classes that use one load only if it is. */
final class OptionalModules {
  static final boolean SAVE = isPresent(() -> GameSaves.class);

  private OptionalModules() {}

  /** A class literal also fails where the class exists but this module cannot read it. */
  private static boolean isPresent(Supplier<Class<?>> type) {
    try {
      return type.get() != null;
    } catch (LinkageError absent) {
      return false;
    }
  }
}
