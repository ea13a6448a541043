package io.gameloop.internal.coroutine;

import static java.util.Objects.requireNonNull;

import io.gameloop.internal.routine.Op;
import org.jspecify.annotations.Nullable;

/** Ends routines early, innermost first. A clean-up that fails is reported, and the rest run. */
final class Unwinder {
  private Unwinder() {}

  /** Stops a fiber and all its branches. */
  static void stop(Fiber fiber) {
    stopBranches(fiber);
    leaveAll(fiber);
  }

  static void stopBranches(Fiber trunk) {
    Fiber fiber = trunk;
    while (trunk.firstBranch != null) {
      while (fiber.firstBranch != null) {
        fiber = fiber.firstBranch;
      }
      Fiber parent = requireNonNull(fiber.parent);
      leaveAll(fiber);
      fiber.coroutine.recycle(fiber);
      fiber = parent;
    }
  }

  private static void leaveAll(Fiber fiber) {
    fiber.disarm();
    fiber.next = null;
    for (StackFrame inner = fiber.innermost(); inner != null; inner = fiber.innermost()) {
      leave(fiber, inner);
    }
  }

  /** Leaves a fiber's innermost routine, which has not finished. */
  static void leave(Fiber fiber, StackFrame frame) {
    Object state = frame.state;
    fiber.pop();
    Throwable failure = null;
    if (state instanceof StageWait work) {
      work.abandon();
    } else if (state instanceof Script script) {
      failure = script.stop();
    } else if (frame.op == Op.FINALLY) {
      failure = failureOf((Runnable) requireNonNull(frame.routine.code));
    }
    if (failure != null) {
      fiber.coroutine.report(failure);
    }
  }

  private static @Nullable Throwable failureOf(Runnable cleanUp) {
    try {
      cleanUp.run();
      return null;
    } catch (Throwable failure) {
      return failure;
    }
  }
}
