package io.gameloop.internal.coroutine;

import static java.util.Objects.requireNonNull;

import io.gameloop.internal.clock.Alarm;
import io.gameloop.internal.routine.Instruction;
import io.gameloop.internal.routine.Op;
import io.gameloop.tools.ExternalCoroutine.IWaiter;
import org.jspecify.annotations.Nullable;

/** One line of execution: a coroutine's own, or a branch of an {@code all} or a {@code race}. */
final class Fiber extends Alarm {
  static final long NO_OVERSHOOT = -1;

  final Coroutine coroutine;

  @Nullable Fiber parent;
  @Nullable Fiber firstBranch;
  @Nullable Fiber lastBranch;
  @Nullable Fiber previousSibling;
  @Nullable Fiber nextSibling;

  /** Who is told when it ends, if it is a wait of an external coroutine. */
  @Nullable IWaiter waiter;

  /** Whether it is beginning its branches, and so goes on when one of them waits. */
  boolean launching;

  /** The routine to begin next. If there is none, the innermost stack frame goes on. */
  @Nullable Instruction next;

  /** A failure on its way outwards. */
  @Nullable Throwable failure;

  /** Whether the delay that it sleeps in passes its overshoot on. */
  boolean inDelay;

  /** How far its last delay was overshot, if only instant steps have run since. */
  long overshoot = NO_OVERSHOOT;

  /** The delays in a row that were over as soon as they began. */
  int delaysBehind;

  private @Nullable StackFrame outermost;
  private @Nullable StackFrame innermost;

  Fiber(Coroutine coroutine) {
    this.coroutine = coroutine;
  }

  @Override
  public void fire() {
    if (inDelay) {
      inDelay = false;
      overshoot = overshoot(coroutine.timelines().time);
    } else {
      overshoot = NO_OVERSHOOT;
      delaysBehind = 0;
    }
    coroutine.step(this);
  }

  @Nullable StackFrame innermost() {
    return innermost;
  }

  StackFrame push(Instruction routine, Op op) {
    StackFrame frame = innermost == null ? outermost : innermost.inner;
    if (frame == null) {
      frame = new StackFrame(innermost, routine, op);
      if (innermost == null) {
        outermost = frame;
      } else {
        innermost.inner = frame;
      }
    }
    if (frame.routine != routine) { // Seldom, in a loop; and a store costs a GC barrier.
      frame.routine = routine;
      frame.op = op;
    }
    frame.count = 0;
    innermost = frame;
    return frame;
  }

  void pop() {
    StackFrame frame = requireNonNull(innermost);
    frame.state = null;
    innermost = frame.outer;
  }

  void inheritTime(Fiber other) {
    overshoot = other.overshoot;
    delaysBehind = other.delaysBehind;
  }

  void addBranch(Fiber branch) {
    branch.parent = this;
    branch.previousSibling = lastBranch;
    branch.nextSibling = null;
    if (lastBranch == null) {
      firstBranch = branch;
    } else {
      lastBranch.nextSibling = branch;
    }
    lastBranch = branch;
  }

  void removeBranch(Fiber branch) {
    if (branch.previousSibling == null) {
      firstBranch = branch.nextSibling;
    } else {
      branch.previousSibling.nextSibling = branch.nextSibling;
    }
    if (branch.nextSibling == null) {
      lastBranch = branch.previousSibling;
    } else {
      branch.nextSibling.previousSibling = branch.previousSibling;
    }
    branch.parent = null;
  }

  /** The next fiber of its tree, depth first; or null after the last. */
  @Nullable Fiber following() {
    if (firstBranch != null) {
      return firstBranch;
    }
    Fiber fiber = this;
    while (fiber != null && fiber.nextSibling == null) {
      fiber = fiber.parent;
    }
    return fiber == null ? null : fiber.nextSibling;
  }
}
