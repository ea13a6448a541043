package io.gameloop.internal.coroutine;

import io.gameloop.internal.routine.Instruction;
import io.gameloop.internal.routine.Op;
import org.jspecify.annotations.Nullable;

/** One routine that a fiber is inside. Fibers reuse them, so a warm loop allocates nothing. */
final class StackFrame {
  final @Nullable StackFrame outer;
  @Nullable StackFrame inner;

  Instruction routine;
  Op op;

  /** The parts or rounds begun so far; for {@code repeatWhile}, the step of its last round. */
  long count;

  /** Its iterator, its script, or the work that it waits for. */
  @Nullable Object state;

  StackFrame(@Nullable StackFrame outer, Instruction routine, Op op) {
    this.outer = outer;
    this.routine = routine;
    this.op = op;
  }
}
