package io.gameloop.internal.coroutine;

import static java.util.Objects.requireNonNull;

import io.gameloop.coroutine.CoroutineHandle;
import io.gameloop.coroutine.Routine;
import io.gameloop.diagnostics.TimedCall;
import io.gameloop.internal.channel.Channel;
import io.gameloop.internal.channel.Timelines;
import io.gameloop.internal.collect.IndexedBag;
import io.gameloop.internal.error.ErrorSource;
import io.gameloop.internal.monitor.CallTiming;
import io.gameloop.internal.monitor.Profiler;
import io.gameloop.internal.routine.Instruction;
import io.gameloop.internal.scope.Scheduled;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.thread.Completion;
import io.gameloop.internal.timer.Scheduler;
import io.gameloop.tools.ExternalCoroutine.IWaiter;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run of a routine: its handle, its life, and its fibers. */
public final class Coroutine implements CoroutineHandle, Scheduled {
  final Coroutines shared;
  private final Routine routine;
  private final @Nullable ScopeNode scope;
  private final @Nullable Consumer<@Nullable Throwable> ended;
  private final Completion outcome = new Completion();

  private @Nullable Timelines timelines;
  private @Nullable Fiber root;
  private @Nullable Fiber spareFibers;
  @Nullable Coroutine nextCutShort;

  /** Is set if another library runs its code. */
  @Nullable External external;

  private long sequence;
  private int indexInScope = IndexedBag.NONE;

  private volatile boolean finished;
  private volatile boolean paused;
  private volatile boolean withdrawn;
  private boolean stepping;
  private boolean stopping;

  /** Stopping or paused. Each move asks, and a volatile read there would hobble the JIT. */
  private boolean interrupted;

  private long steps;
  private @Nullable CallTiming cost;
  private long lastRound = Scheduler.NO_ROUND;

  Coroutine(
      Coroutines shared,
      Routine routine,
      @Nullable ScopeNode scope,
      @Nullable Consumer<@Nullable Throwable> ended) {
    this.shared = shared;
    this.routine = routine;
    this.scope = scope;
    this.ended = ended;
  }

  /** Starts one that {@link Coroutines#onFrameTime} made. */
  public void startOnFrameTime() {
    start(shared.scheduler.channels().frameTime());
  }

  void start(Channel channel) {
    if (withdrawn || finished || (scope != null && scope.isClosed())) {
      end();
      return;
    }
    timelines = scope == null ? channel.timelines() : scope.timelines(channel);
    sequence = shared.scheduler.nextSequence();
    shared.overflowGuard.start(this);
  }

  void takeFirstStep() {
    if (scope != null) {
      channel().addUsers(1);
      indexInScope = scope.addScheduled(this);
    }
    root = newFiber(Instruction.of(routine), sequence);
    step(root);
  }

  /** Runs until every fiber that can go on waits again. */
  void step(Fiber fiber) {
    steps++;
    lastRound = shared.scheduler.currentRound(channel());
    int depth = shared.scheduler.profiler().begin();
    run(fiber);
    if (depth != Profiler.OFF) {
      endTimedStep(depth);
    }
    if (external != null && root != null) {
      root.overshoot = Fiber.NO_OVERSHOOT; // Only the waits that began in this step inherit it.
      root.delaysBehind = 0;
    }
  }

  void endTimedStep(int depth) {
    Profiler profiler = shared.scheduler.profiler();
    String channel = timelines == null ? "" : channel().name();
    profiler.end(depth, TimedCall.Kind.COROUTINE, codeClass(), channel, scope);
    cost = finished ? cost : profiler.charge(cost);
  }

  /** Runs a fiber as part of the current step, or of the caller's code. */
  void run(Fiber fiber) {
    stepping = true;
    try {
      Interpreter.run(fiber);
    } finally {
      stepping = false;
    }
    afterRun();
  }

  /** Ends one wait of an external coroutine. */
  void stopBranch(Fiber branch) {
    stepping = true;
    try {
      Unwinder.stop(branch);
      recycle(branch);
    } finally {
      stepping = false;
    }
    afterRun();
  }

  private void afterRun() {
    if (stopping) {
      unwind();
    }
    if (external != null) {
      interrupted = stopping;
      external.afterRun();
    }
  }

  /** Makes the interpreter return after the instant step that it is in. */
  void interruptStep() {
    interrupted = true;
  }

  boolean isStepping() {
    return stepping;
  }

  Fiber root() {
    return requireNonNull(root);
  }

  Fiber newFiber(@Nullable Instruction first, long order) {
    Fiber fiber = spareFibers;
    if (fiber == null) {
      fiber = new Fiber(this);
    } else {
      spareFibers = fiber.nextSibling;
      fiber.nextSibling = null;
    }
    fiber.next = first;
    fiber.setSequence(order);
    fiber.setFrozen(isHalted());
    return fiber;
  }

  /** Keeps a branch that has ended for the next {@code all} or {@code race}. */
  void recycle(Fiber branch) {
    requireNonNull(branch.parent).removeBranch(branch);
    branch.failure = null;
    branch.waiter = null;
    branch.launching = false;
    branch.inDelay = false;
    branch.nextSibling = spareFibers;
    spareFibers = branch;
  }

  /** Wakes a fiber in the next round, or in this one if the coroutine has not yet run in it. */
  void wakeSoon(Fiber fiber) {
    boolean hasRun =
        lastRound != Scheduler.NO_ROUND && lastRound == shared.scheduler.currentRound(channel());
    fiber.arm(timelines().polls, hasRun ? 1 : 0);
  }

  /** Called when the outermost routine has ended by itself. */
  void completed(@Nullable Throwable failure) {
    if (failure != null && (ended == null || stopping)) {
      report(failure);
    }
    if (!stopping) {
      leave();
      tell(failure);
    }
  }

  void report(Throwable failure) {
    shared.errors.report(
        external != null
            ? external.errorSource()
            : ErrorSource.inChannel(routine, "The routine " + routine, channel().name(), null),
        "coroutine",
        failure);
  }

  /** One that stops itself is unwound when the code that it is in returns. */
  @Override
  public void end() {
    if (!finished) {
      stopping = true;
      interrupted = true;
      leave();
      if (!stepping) {
        unwind();
      }
    }
  }

  private void unwind() {
    List<IWaiter> waiters = external == null ? List.of() : External.waitersOf(root);
    if (root != null) {
      Unwinder.stop(root);
    }
    CancellationException cause = new CancellationException("The coroutine was stopped");
    tell(cause);
    if (external != null) {
      external.afterStop(waiters, cause);
    }
  }

  private void leave() {
    if (scope != null && indexInScope != IndexedBag.NONE) {
      scope.removeScheduled(indexInScope);
      indexInScope = IndexedBag.NONE;
      channel().addUsers(-1);
    }
    finished = true; // Last, so that one cut short by a stack overflow can still be cancelled.
  }

  private void tell(@Nullable Throwable failure) {
    root = null;
    spareFibers = null;
    outcome.complete(failure);
    if (ended != null && !stopping) {
      ended.accept(failure);
    }
  }

  @Override
  public void stop() {
    withdrawn = true;
    shared.thread.signal("an outside stop of a coroutine", this::end);
  }

  @Override
  public void pause() {
    shared.thread.submit("an outside pause of a coroutine", () -> setPaused(true));
  }

  @Override
  public void resume() {
    shared.thread.submit("an outside resume of a coroutine", () -> setPaused(false));
  }

  private void setPaused(boolean pause) {
    if (!finished) {
      paused = pause;
      interrupted = pause;
      if (root != null) {
        scopeChanged();
      }
    }
  }

  @Override
  public void scopeChanged() {
    boolean frozen = isHalted();
    for (Fiber fiber = root; fiber != null; fiber = fiber.following()) {
      fiber.setFrozen(frozen);
    }
  }

  @Override
  public void refund() {
    for (Fiber fiber = paused ? null : root; fiber != null; fiber = fiber.following()) {
      fiber.refund();
    }
  }

  private boolean isHalted() {
    return paused || (scope != null && scope.isHalted(channel()));
  }

  /** Returns whether it stands still until something changes. */
  public boolean isFrozen() {
    return paused || (scope != null && scope.isSuspended());
  }

  @Override
  public boolean isFinished() {
    return finished;
  }

  @Override
  public boolean isPaused() {
    return paused && !finished;
  }

  @Override
  public CompletableFuture<Void> whenFinished() {
    return outcome.tell(shared.thread.newFuture("a coroutine's whenFinished()"));
  }

  /** Returns whether it must not take another instant step, having been stopped or paused. */
  boolean isInterrupted() {
    return interrupted;
  }

  boolean isStopping() {
    return stopping;
  }

  /** Changes with each resumption, which tells a loop whether its last round waited. */
  long steps() {
    return steps;
  }

  /** Returns the class of the first of the user's code in it, if it has any. */
  public Class<?> codeClass() {
    Class<?> code = external != null ? external.codeClass() : Instruction.of(routine).codeClass;
    return code == null ? Routine.class : code;
  }

  public @Nullable CallTiming cost() {
    return cost;
  }

  /** Returns what it runs, whose {@code toString} describes it. */
  public Object routine() {
    return external != null ? external : routine;
  }

  public @Nullable ScopeNode scope() {
    return scope;
  }

  Timelines timelines() {
    return requireNonNull(timelines);
  }

  @Override
  public Channel channel() {
    return timelines().channel;
  }

  /** The channel time until its nearest delay ends, or -1 if it waits for something else. */
  public long remaining() {
    long nearest = -1;
    for (Fiber fiber = root; fiber != null; fiber = fiber.following()) {
      long left = fiber.remaining(timelines().time);
      nearest = nearest < 0 || (left >= 0 && left < nearest) ? left : nearest;
    }
    return nearest;
  }

  @Override
  public long sequence() {
    return sequence;
  }
}
