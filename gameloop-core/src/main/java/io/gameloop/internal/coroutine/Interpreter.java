package io.gameloop.internal.coroutine;

import static java.util.Objects.requireNonNull;

import io.gameloop.coroutine.CoroutineHandle;
import io.gameloop.coroutine.IScript;
import io.gameloop.coroutine.Routine;
import io.gameloop.internal.channel.Timelines;
import io.gameloop.internal.clock.Alarm;
import io.gameloop.internal.clock.Nanos;
import io.gameloop.internal.clock.Timeline;
import io.gameloop.internal.routine.Instruction;
import io.gameloop.internal.routine.Op;
import io.gameloop.internal.timer.Scheduler;
import java.util.Iterator;
import java.util.concurrent.CompletionStage;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gives each kind of routine its meaning. Every method makes one small move, and returns the fiber
 * that moves next, or null when all wait.
 */
final class Interpreter {
  private Interpreter() {}

  static void run(Fiber start) {
    Coroutine coroutine = start.coroutine;
    Fiber fiber = start;
    while (fiber != null) {
      try {
        fiber = coroutine.isInterrupted() && fiber.failure == null ? halt(fiber) : move(fiber);
      } catch (Throwable failure) {
        if (fiber.failure != null || coroutine.shared.overflowGuard.mustCarryOut(failure)) {
          throw failure; // Not even unwinding works at the very end of the Java stack.
        }
        fiber.next = null;
        fiber.failure = failure;
      }
    }
  }

  private static @Nullable Fiber halt(Fiber fiber) {
    if (!fiber.coroutine.isStopping()) {
      // As if in a delay that ended here, so that its next delay loses no time to the pause.
      Coroutine coroutine = fiber.coroutine;
      fiber.launching = false;
      fiber.inDelay = true;
      coroutine.shared.scheduler.armAfter(
          fiber, coroutine.timelines(), -Math.max(0, fiber.overshoot));
      return waits(fiber);
    }
    return null;
  }

  private static @Nullable Fiber move(Fiber fiber) {
    Instruction next = fiber.next;
    if (next != null) {
      fiber.next = null;
      return begin(fiber, next);
    }
    StackFrame frame = fiber.innermost();
    if (frame == null) {
      return end(fiber);
    }
    return fiber.failure == null ? proceed(fiber, frame) : propagate(fiber, frame);
  }

  /** Enters a routine. It takes no step of one that has parts, so it never recurses. */
  private static @Nullable Fiber begin(Fiber fiber, Instruction first) {
    Instruction routine = first;
    Op op = routine.op;
    while (op == Op.FINALLY || (op == Op.SEQUENCE && routine.parts.length > 0)) {
      fiber.push(routine, op).count = 1;
      routine = routine.parts[0];
      op = routine.op;
    }
    if (op == Op.FRAMES) {
      return sleep(fiber, fiber.coroutine.timelines().frames, routine.amount);
    } else if (op == Op.DELAY) {
      return delay(fiber, routine.amount);
    } else if (op == Op.FIXED_STEPS) {
      return sleep(fiber, fiber.coroutine.timelines().steps, routine.amount);
    } else if (op == Op.ACTION) {
      ((Runnable) code(routine)).run();
    } else if (op == Op.DEFER) {
      fiber.next = Instruction.of(supplied(routine, "defer's supplier returned null"));
    } else {
      fiber.push(routine, op);
    }
    return fiber;
  }

  /** Goes on with a routine that has just been entered, or whose part or wait has just ended. */
  private static @Nullable Fiber proceed(Fiber fiber, StackFrame frame) {
    Instruction routine = frame.routine;
    return switch (frame.op) {
      case SEQUENCE -> then(fiber, nextOfSequence(fiber, frame));
      case REPEAT -> then(fiber, frame.count++ < routine.amount ? routine.parts[0] : null);
      case REPEAT_WHILE -> nextRound(fiber, frame);
      case GENERATOR -> then(fiber, nextGenerated(frame));
      case UNTIL -> poll(fiber, (BooleanSupplier) code(routine));
      case FUTURE, JOIN -> awaitWork(fiber, frame);
      case ALL, RACE -> launch(fiber, frame);
      case SCRIPT -> giveTurn(fiber, frame);
      default -> cleanUp(fiber, routine);
    };
  }

  /** Begins the next part of the innermost routine, or ends that routine if it has none. */
  private static @Nullable Fiber then(Fiber fiber, @Nullable Instruction next) {
    if (next == null) {
      fiber.pop();
    } else if (fiber.coroutine.isInterrupted()) {
      fiber.next = next;
    } else {
      return begin(fiber, next);
    }
    return fiber;
  }

  /** Runs a sequence's actions on the spot, as they are most of its steps. */
  private static @Nullable Instruction nextOfSequence(Fiber fiber, StackFrame frame) {
    Instruction[] steps = frame.routine.parts;
    while (frame.count < steps.length || rewind(fiber, frame)) {
      Instruction step = steps[(int) frame.count++];
      if (step.op != Op.ACTION || fiber.coroutine.isInterrupted()) {
        return step;
      }
      ((Runnable) code(step)).run();
    }
    return null;
  }

  /**
   * Spares {@code sequence(...).loop()}, the commonest routine, leaving and entering each round.
   */
  private static boolean rewind(Fiber fiber, StackFrame sequence) {
    StackFrame loop = sequence.outer;
    if (loop == null
        || loop.op != Op.REPEAT_WHILE
        || loop.count == fiber.coroutine.steps()
        || loop.routine.code != null
        || loop.routine.parts[0] != sequence.routine
        || sequence.count == 0) {
      return false;
    }
    loop.count = fiber.coroutine.steps();
    sequence.count = 0;
    return true;
  }

  /** A branch that waits hands back to the fiber which is launching it. */
  private static @Nullable Fiber waits(Fiber fiber) {
    Fiber parent = fiber.parent;
    return parent != null && parent.launching ? parent : null;
  }

  private static @Nullable Fiber sleep(Fiber fiber, Timeline timeline, long count) {
    if (count == 0) {
      return fiber;
    }
    fiber.arm(timeline, count);
    return waits(fiber);
  }

  private static @Nullable Fiber delay(Fiber fiber, long nanos) {
    Coroutine coroutine = fiber.coroutine;
    Scheduler scheduler = coroutine.shared.scheduler;
    if (nanos == 0
        && fiber.overshoot != Fiber.NO_OVERSHOOT
        && ++fiber.delaysBehind < Alarm.MAX_FIRINGS_PER_FRAME) {
      return fiber; // The overshoot has covered it.
    }
    long credit = nanos >= Nanos.NEVER ? 0 : Math.max(0, fiber.overshoot);
    if (credit < nanos || nanos == 0) {
      fiber.delaysBehind = 0;
    } else if (++fiber.delaysBehind >= Alarm.MAX_FIRINGS_PER_FRAME) {
      fiber.delaysBehind = 0;
      credit %= nanos;
      scheduler.warnOfDrop("A delay of the routine " + coroutine.routine(), coroutine.channel());
    }
    fiber.inDelay = nanos > 0;
    if (nanos == 0) {
      scheduler.armAfter(fiber, coroutine.timelines(), 0);
    } else {
      fiber.arm(coroutine.timelines().time, nanos - credit);
    }
    return waits(fiber);
  }

  private static @Nullable Fiber poll(Fiber fiber, BooleanSupplier condition) {
    if (condition.getAsBoolean()) {
      return then(fiber, null);
    }
    fiber.coroutine.wakeSoon(fiber);
    return waits(fiber);
  }

  private static @Nullable Fiber nextRound(Fiber fiber, StackFrame frame) {
    Coroutine coroutine = fiber.coroutine;
    if (frame.count == coroutine.steps()) {
      // That round did not wait. In a race, the condition must be tested before a delay can win.
      Timelines timelines = coroutine.timelines();
      boolean alone = fiber.parent == null || fiber.waiter != null;
      return sleep(fiber, alone ? timelines.frames : timelines.polls, 1);
    }
    frame.count = coroutine.steps();
    BooleanSupplier condition = (BooleanSupplier) frame.routine.code;
    boolean again = condition == null || condition.getAsBoolean();
    return then(fiber, again ? frame.routine.parts[0] : null);
  }

  private static @Nullable Instruction nextGenerated(StackFrame frame) {
    if (frame.state == null) {
      frame.state = supplied(frame.routine, "generator's supplier returned null");
    }
    Iterator<?> steps = (Iterator<?>) frame.state;
    return steps.hasNext()
        ? Instruction.of(requireNonNull(steps.next(), "generator's iterator returned null"))
        : null;
  }

  private static @Nullable Fiber awaitWork(Fiber fiber, StackFrame frame) {
    if (frame.state == null) {
      Instruction routine = frame.routine;
      frame.state =
          frame.op == Op.JOIN
              ? StageWait.joining((CoroutineHandle) code(routine), fiber)
              : StageWait.of(
                  (CompletionStage<?>) supplied(routine, "future's supplier returned null"), fiber);
    }
    StageWait work = (StageWait) frame.state;
    if (work.sleepUnlessDone()) {
      return waits(fiber);
    }
    fiber.failure = work.failure();
    return then(fiber, null);
  }

  private static @Nullable Fiber launch(Fiber fiber, StackFrame frame) {
    Instruction[] branches = frame.routine.parts;
    fiber.launching = frame.count < branches.length;
    if (!fiber.launching) {
      return fiber.firstBranch == null ? then(fiber, null) : waits(fiber);
    }
    Coroutine coroutine = fiber.coroutine;
    Fiber branch =
        coroutine.newFiber(
            branches[(int) frame.count++], coroutine.shared.scheduler.nextSequence());
    branch.inheritTime(fiber);
    fiber.addBranch(branch);
    return branch;
  }

  /** Ends a fiber whose outermost routine has finished or failed. */
  private static @Nullable Fiber end(Fiber fiber) {
    Throwable failure = fiber.failure;
    Fiber parent = fiber.parent;
    if (parent == null) {
      fiber.coroutine.completed(failure);
      return null;
    }
    if (fiber.waiter != null) {
      requireNonNull(fiber.coroutine.external).branchEnded(fiber);
      return null;
    }
    parent.disarm(); // It may have been paused before it had launched every branch.
    parent.inheritTime(fiber);
    fiber.coroutine.recycle(fiber);
    if (failure != null || requireNonNull(parent.innermost()).op == Op.RACE) {
      parent.launching = false;
      Unwinder.stopBranches(parent);
      parent.pop();
      parent.failure = failure;
    }
    return parent;
  }

  private static @Nullable Fiber giveTurn(Fiber fiber, StackFrame frame) {
    if (frame.state == null) {
      IScript body = (IScript) code(frame.routine);
      frame.state = fiber.coroutine.shared.openScript(body, fiber.coroutine);
    }
    Script script = (Script) frame.state;
    Throwable failure = fiber.failure;
    Routine awaited = script.resume(failure);
    fiber.failure = awaited == null ? script.failure() : null;
    return then(fiber, awaited == null ? null : Instruction.of(awaited));
  }

  private static Fiber cleanUp(Fiber fiber, Instruction routine) {
    fiber.pop();
    ((Runnable) code(routine)).run();
    return fiber;
  }

  /** Takes a failure one routine outwards, unless that is a script, which may catch it. */
  private static @Nullable Fiber propagate(Fiber fiber, StackFrame frame) {
    if (frame.state instanceof Script && !fiber.coroutine.isStopping()) {
      return giveTurn(fiber, frame);
    }
    Unwinder.leave(fiber, frame);
    return fiber;
  }

  private static Object code(Instruction routine) {
    return requireNonNull(routine.code);
  }

  private static Object supplied(Instruction routine, String ifNull) {
    return requireNonNull(((Supplier<?>) code(routine)).get(), ifNull);
  }
}
