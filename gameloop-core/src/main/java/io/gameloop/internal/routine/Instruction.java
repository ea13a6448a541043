package io.gameloop.internal.routine;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One immutable node of a routine's tree. */
public final class Instruction {
  private static @Nullable Function<Object, Instruction> accessor;

  public final Op op;

  /** The nanoseconds, frames, steps or rounds, for the kinds that count something. */
  public final long amount;

  /** The user's code or handle, for the kinds that have one. */
  public final @Nullable Object code;

  public final Instruction[] parts;

  /** The class of the first of the user's code in this tree, by which a profile names it. */
  public final @Nullable Class<?> codeClass;

  public Instruction(Op op, long amount, @Nullable Object code, Instruction... parts) {

    this.op = op;
    this.amount = amount;
    this.code = code;
    this.parts = parts;
    Class<?> first = null;
    for (int i = 0; i < parts.length && first == null; i++) {
      first = parts[i].codeClass;
    }
    boolean ownCode = first == null && op != Op.FUTURE && op != Op.JOIN;
    this.codeClass = ownCode && code != null ? code.getClass() : first;
  }

  /** Called by {@code Routine}'s static initializer, and so before any routine exists. */
  public static void setAccessor(Function<Object, Instruction> fromRoutine) {
    accessor = fromRoutine;
  }

  /** Returns the inside of a {@code Routine}. */
  public static Instruction of(Object routine) {
    return requireNonNull(accessor).apply(routine);
  }

  @Override
  public String toString() {
    String detail =
        switch (op) {
          case DELAY -> Duration.ofNanos(amount).toString();
          case FRAMES, FIXED_STEPS, REPEAT -> Long.toString(amount);
          case SEQUENCE, ALL, RACE -> parts.length + " routines";
          default -> code == null ? "" : code.getClass().getName();
        };
    return op.name().toLowerCase(Locale.ROOT).replace('_', ' ') + "(" + detail + ")";
  }
}
