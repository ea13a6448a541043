package io.gameloop.internal.coroutine;

import io.gameloop.coroutine.Routine;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Reads the private fields of a {@link Routine}, whose package is exported and may depend on no
 * other. The JIT compiles these handles to plain field reads.
 */
final class RoutineReader {
  private static final VarHandle KIND = field("kind");
  private static final VarHandle AMOUNT = field("amount");
  private static final VarHandle CODE = field("code");
  private static final VarHandle PARTS = field("parts");

  private static final Op[] OPS =
      Arrays.stream(Routine.class.getDeclaredClasses())
          .filter(Class::isEnum)
          .flatMap(kinds -> Arrays.stream(kinds.getEnumConstants()))
          .map(kind -> Op.valueOf(((Enum<?>) kind).name()))
          .toArray(Op[]::new);

  private RoutineReader() {}

  static Op op(Routine routine) {
    return OPS[(int) KIND.get(routine)];
  }

  static long amount(Routine routine) {
    return (long) AMOUNT.get(routine);
  }

  /** The user's code or handle. Only a {@code loop()} has none where its kind has some. */
  static @Nullable Object code(Routine routine) {
    return CODE.get(routine);
  }

  static Routine[] parts(Routine routine) {
    return (Routine[]) PARTS.get(routine);
  }

  private static VarHandle field(String name) {
    try {
      return MethodHandles.privateLookupIn(Routine.class, MethodHandles.lookup())
          .unreflectVarHandle(Routine.class.getDeclaredField(name));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Routine." + name + " is missing; a shrinker must keep it", e);
    }
  }
}
