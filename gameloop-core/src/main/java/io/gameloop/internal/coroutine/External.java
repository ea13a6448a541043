package io.gameloop.internal.coroutine;

import static java.util.Objects.requireNonNull;

import io.gameloop.coroutine.Routine;
import io.gameloop.internal.error.ErrorSource;
import io.gameloop.internal.error.Text;
import io.gameloop.internal.monitor.Origin;
import io.gameloop.internal.monitor.Profiler;
import io.gameloop.internal.routine.Instruction;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.thread.StageListener;
import io.gameloop.tools.ExternalCoroutine;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Implements {@link ExternalCoroutine}. The coroutine's own fiber sleeps for ever, and each wait is
 * a branch of it. Waiters are resumed only after the interpreter has returned, so their code may
 * begin and cancel waits freely.
 */
final class External implements ExternalCoroutine {
  private static final Routine FOREVER = Routine.delay(Duration.ofNanos(Long.MAX_VALUE));
  private static final String CALL = "an outside call to an external coroutine";

  private final Coroutine coroutine;
  private final @Nullable String channel;
  private final @Nullable String name;
  private final Class<?> code;
  private final Runnable onStop;

  /** Starts the coroutine, or is null once it has. */
  private @Nullable Consumer<Coroutine> starter;

  /** The calls that were made while the interpreter ran. */
  private @Nullable ArrayDeque<Runnable> postponed;

  // The wait that has just ended.
  private @Nullable IWaiter ended;
  private @Nullable Throwable endedWith;

  External(
      Coroutines shared,
      @Nullable ScopeNode scope,
      @Nullable String channel,
      @Nullable String name,
      Class<?> code,
      Runnable onStop) {
    this.channel = channel;
    this.name = name;
    this.code = requireNonNull(code, "code");
    this.onStop = requireNonNull(onStop, "onStop");
    this.coroutine = new Coroutine(shared, FOREVER, scope, null);
    coroutine.external = this;
    Origin.note(code);
  }

  Class<?> codeClass() {
    return code;
  }

  ExternalCoroutine start(Consumer<Coroutine> start) {
    starter = start;
    if (!coroutine.shared.thread.signal(CALL, this::ensureStarted)) {
      starter = Coroutine::end;
      onStop.run();
    }
    return this;
  }

  /** A call on the loop thread may overtake a start that another thread has queued. */
  private void ensureStarted() {
    Consumer<Coroutine> start = starter;
    if (start != null) {
      starter = null;
      start.accept(coroutine);
    }
  }

  /** Makes a call on the loop thread. Returns false if the loop has closed. */
  private boolean submit(String label, Runnable call) {
    return coroutine.shared.thread.workEnded(
        label,
        () -> {
          ensureStarted();
          if (!coroutine.isStepping()) {
            call.run();
            return;
          }
          if (postponed == null) {
            postponed = new ArrayDeque<>(2);
          }
          postponed.add(call);
        });
  }

  @Override
  public void await(Routine routine, IWaiter waiter) {
    Instruction first = Instruction.of(requireNonNull(routine, "routine"));
    requireNonNull(waiter, "waiter");
    if (coroutine.shared.thread.isInCallback() && starter == null && !coroutine.isStepping()) {
      begin(first, waiter); // The usual case, which allocates no lambda.
    } else if (!submit(CALL, () -> begin(first, waiter))) {
      refuse(waiter);
    }
  }

  @Override
  public void awaitTurn(IWaiter waiter) {
    requireNonNull(waiter, "waiter");
    if (!submit(StageListener.OTHER_WORK, () -> begin(null, waiter))) {
      refuse(waiter);
    }
  }

  /** The loop takes no more calls, but may not yet have stopped this coroutine. */
  private void refuse(IWaiter waiter) {
    onStop.run();
    waiter.resume(stopped());
  }

  private void begin(@Nullable Instruction first, IWaiter waiter) {
    if (coroutine.isFinished()) {
      resume(waiter, stopped());
      return;
    }
    Fiber root = coroutine.root();
    // Coroutines tie in the order of their starts. Of one's own waits, the oldest wins a tie.
    long order =
        root.firstBranch == null ? coroutine.sequence() : coroutine.shared.scheduler.nextSequence();
    Fiber branch = coroutine.newFiber(first, order);
    branch.waiter = waiter;
    branch.inheritTime(root);
    root.addBranch(branch);
    if (first == null) {
      coroutine.wakeSoon(branch);
    } else {
      coroutine.run(branch);
    }
  }

  /** Called by the interpreter for a branch that has a waiter. */
  void branchEnded(Fiber branch) {
    ended = branch.waiter;
    endedWith = branch.failure;
    coroutine.root().inheritTime(branch);
    coroutine.recycle(branch);
  }

  /** Does what had to wait until the interpreter returned. */
  void afterRun() {
    IWaiter waiter = ended;
    Throwable failure = endedWith;
    if (waiter != null) {
      ended = null;
      endedWith = null;
      resume(waiter, failure);
    }
    while (postponed != null && !postponed.isEmpty()) {
      postponed.remove().run();
    }
  }

  @Override
  public void cancel(IWaiter waiter) {
    requireNonNull(waiter, "waiter");
    if (coroutine.shared.thread.isInside() && coroutine.isStepping()) {
      coroutine.interruptStep(); // The routine that cancels its own wait takes no further step.
    }
    submit(CALL, () -> stopBranchOf(waiter));
  }

  private void stopBranchOf(IWaiter waiter) {
    Fiber branch = coroutine.isFinished() ? null : coroutine.root().firstBranch;
    while (branch != null && branch.waiter != waiter) {
      branch = branch.nextSibling;
    }
    if (branch != null) {
      coroutine.stopBranch(branch);
    }
  }

  @Override
  public void runNow(Runnable action) {
    requireNonNull(action, "code");
    if (!submit(CALL, () -> runTimed(action))) {
      refuse(failure -> action.run());
    }
  }

  private void runTimed(Runnable action) {
    int depth = coroutine.shared.scheduler.profiler().begin();
    resume(failure -> action.run(), null);
    if (depth != Profiler.OFF) {
      coroutine.endTimedStep(depth);
    }
  }

  @Override
  public void report(Throwable failure) {
    requireNonNull(failure, "failure");
    if (!submit(CALL, () -> coroutine.report(failure))) {
      coroutine.shared.errors.log().error("The coroutine " + this + " failed", failure);
    }
  }

  @Override
  public void finish() {
    submit(CALL, this::finishNow);
  }

  private void finishNow() {
    if (!coroutine.isFinished() && coroutine.root().firstBranch == null) {
      coroutine.completed(null);
    } else {
      coroutine.end();
    }
  }

  static List<IWaiter> waitersOf(@Nullable Fiber root) {
    List<IWaiter> waiters = new ArrayList<>(2);
    for (Fiber each = root == null ? null : root.firstBranch;
        each != null;
        each = each.nextSibling) {
      waiters.add(requireNonNull(each.waiter));
    }
    return waiters;
  }

  /** Called when the coroutine has been stopped, and its routines have been unwound. */
  void afterStop(List<IWaiter> waiters, CancellationException cause) {
    resume(failure -> onStop.run(), null);
    waiters.forEach(waiter -> resume(waiter, cause));
  }

  private void resume(IWaiter waiter, @Nullable Throwable failure) {
    try {
      waiter.resume(failure);
    } catch (Throwable thrown) {
      coroutine.report(thrown);
    }
  }

  private static CancellationException stopped() {
    return new CancellationException("The coroutine was stopped");
  }

  ErrorSource errorSource() {
    String description = "The coroutine " + this;
    return channel == null
        ? new ErrorSource(this, description, null)
        : ErrorSource.inChannel(this, description, channel, null);
  }

  @Override
  public String toString() {
    return name == null ? code.getName() : Text.quote(name) + " (" + code.getName() + ")";
  }
}
