package io.gameloop.internal.tick;

import static java.util.Objects.requireNonNull;

import io.gameloop.GamePhase;
import io.gameloop.IGameElement;
import io.gameloop.diagnostics.TimedCall;
import io.gameloop.internal.channel.Channel;
import io.gameloop.internal.channel.Gate;
import io.gameloop.internal.channel.StepClock;
import io.gameloop.internal.error.ErrorCounter;
import io.gameloop.internal.error.ErrorSource;
import io.gameloop.internal.error.HeapReserve;
import io.gameloop.internal.monitor.CallTiming;
import io.gameloop.internal.monitor.Profiler;
import io.gameloop.internal.order.OrderNode;
import io.gameloop.internal.order.SceneOrder;
import io.gameloop.internal.scope.ScopeNode;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An element's position in the order, and its entry in each list that calls it. */
public final class ElementCalls extends OrderNode {
  private static final Call[] NO_CALLS = {};

  private final IGameElement instance;
  private final Channel channel;
  private final CallLists phases;
  Call[] calls = NO_CALLS;

  /** The gate of its calls in the phases that follow the frames. */
  private final Gate gate;

  private StepClock stepClock;
  private boolean ticks;
  private boolean steps;
  private boolean renders;
  private long renderLayer;
  private @Nullable Failures failures;
  private @Nullable CallTiming cost;
  private String scopeName = "";

  /** Its failures, and for how many frames in a row a tick of it has failed. */
  private static final class Failures {
    final ErrorCounter errorCounter = new ErrorCounter();
    long lastFrame = -2;
    long framesInARow;
  }

  ElementCalls(
      IGameElement instance,
      ElementSpec spec,
      Channel channel,
      long tier,
      long number,
      CallLists phases) {
    super(spec.type(), spec.rules(), spec.priority(), tier, number);
    this.gate = spec.conditions().states() == 0 ? channel.gate() : channel.anyStateGate();
    this.stepClock = channel.stepClock();
    this.instance = instance;
    this.channel = channel;
    this.phases = phases;
  }

  public IGameElement instance() {
    return instance;
  }

  public Channel channel() {
    return channel;
  }

  void addCall(CallKind kind, CallList list, Object target) {
    Call call = new Call(this, kind, list, target, gateOf(kind));
    if (kind == CallKind.FIXED) {
      steps = true;
      stepClock.addUsers(1);
    }
    renders |= kind == CallKind.RENDER;
    ticks |= kind.phase != null && kind != CallKind.FIXED && kind != CallKind.RENDER;
    calls = Arrays.copyOf(calls, calls.length + 1);
    calls[calls.length - 1] = call;
    call.setCallee(kind == CallKind.LISTED ? target : null);
    list.place(call);
  }

  @Override
  protected void moved() {
    for (Call call : calls) {
      call.list.place(call);
    }
  }

  private Gate gateOf(CallKind kind) {
    return kind == CallKind.FIXED
        ? stepClock.stepGate()
        : kind == CallKind.RENDER ? stepClock.renderGate() : gate;
  }

  /** Returns the delta of its ticks in this frame. */
  long deltaNanos() {
    return gate.nanos();
  }

  /** Returns whether this frame would call it in any phase but {@code FIXED}, all else allowing. */
  public boolean followsThisFrame() {
    return renders || (ticks && gate.isOpen());
  }

  /** Returns whether it has a {@code fixedTick}. */
  public boolean takesSteps() {
    return steps;
  }

  long renderLayer() {
    return renderLayer;
  }

  /** Takes the name, the step clock and the render layer of the scope that it is in. */
  public void follow(ScopeNode scope) {
    scopeName = scope.name();
    if (!steps && !renders) {
      return;
    }
    StepClock clock = scope.stepClock(channel);
    if (clock != stepClock) {
      stepClock.addUsers(steps ? -1 : 0);
      clock.addUsers(steps ? 1 : 0);
      stepClock = clock;
      for (Call call : calls) {
        call.setGate(gateOf(call.kind));
      }
    }
    SceneOrder scene = scope.scene();
    long layer = scene == null ? 0 : scene.renderLayer();
    if (renders && layer != renderLayer) {
      renderLayer = layer;
      moved();
    }
  }

  /**
   * Lets calls through or withholds them, at once.
   *
   * @param standIn takes the place of a {@code tick} or {@code fixedTick} that is halted, if not
   *     null
   */
  public void admit(
      Admission inFrames, Admission inSteps, boolean rendered, @Nullable Object standIn) {

    for (Call call : calls) {
      switch (call.kind) {
        case TICK, UPDATE -> call.admit(inFrames, standIn);
        case FIXED -> call.admit(inSteps, standIn);
        case EARLY, ASYNC, LATE -> call.admit(inFrames, null);
        case RENDER -> call.setCallee(rendered ? call.target : null);

        case LISTED -> {}
      }
    }
  }

  void leaveLists() {
    stepClock.addUsers(steps ? -1 : 0);
    channel.addUsers(-1);
    for (Call call : calls) {
      call.setCallee(null);
      call.list.remove(call);
    }
  }

  /** Cancels the work of its last {@code tickAsync}, which runs users' continuations. */
  public void cancelAsyncWork() {
    AsyncTick async = find(AsyncTick.class);
    if (async != null) {
      async.cancel();
    }
  }

  public ErrorSource errorSource() {
    return ErrorSource.inChannel(
        instance, type().getName(), channel.name(), failures().errorCounter);
  }

  private Failures failures() {
    if (failures == null) {
      failures = new Failures();
    }
    return failures;
  }

  public void failed(String callback, Throwable failure) {
    HeapReserve.releaseFor(failure);
    Failures record = failures();
    long frame = phases.frameIndex();
    if (frame != record.lastFrame) {
      record.framesInARow = frame == record.lastFrame + 1 ? record.framesInARow + 1 : 1;
      record.lastFrame = frame;
    }
    phases.errors().report(errorSource(), callback, failure);
  }

  public @Nullable ErrorCounter errorCounter() {
    return failures == null ? null : failures.errorCounter;
  }

  /** For how many frames in a row, up to this one or the last, it has failed. */
  public long framesFailing() {
    return failures != null && phases.frameIndex() - failures.lastFrame <= 1
        ? failures.framesInARow
        : 0;
  }

  public @Nullable CallTiming cost() {
    return cost;
  }

  public Profiler profiler() {
    return phases.profiler();
  }

  /** Ends the timing of one of its calls in a pass. */
  void endTimedCall(int depth, CallKind kind) {
    Profiler profiler = profiler();
    profiler.endSystem(
        depth, type(), kind.callback, requireNonNull(kind.phase), channel.name(), scopeName);
    cost = profiler.charge(cost);
  }

  /** Ends the timing of another call that counts towards its cost. */
  public void endTimedCall(int depth, TimedCall.Kind kind, Class<?> code, String detail) {
    Profiler profiler = profiler();
    profiler.end(depth, kind, code, detail, type(), scopeName);
    cost = profiler.charge(cost);
  }

  /** The phases in which it is called. */
  public Set<GamePhase> phases() {
    Set<GamePhase> called = EnumSet.noneOf(GamePhase.class);
    for (Call call : calls) {
      if (call.kind.phase != null) {
        called.add(call.kind.phase);
      }
    }
    return called;
  }

  /** Returns the time that its tick rate has held back, and how far it is into its interval. */
  public long @Nullable [] tickPhase() {
    PacedTick paced = find(PacedTick.class);
    return paced == null ? null : paced.phase();
  }

  public void setTickPhase(long untickedNanos, long intoIntervalNanos) {
    for (Call call : calls) {
      if (call.target instanceof PacedTick paced) {
        paced.setPhase(untickedNanos, intoIntervalNanos);
      }
    }
  }

  /** Returns whether the budget skipped it, and it has not run since. */
  public boolean isSkippedByBudget() {
    PacedTick paced = find(PacedTick.class);
    return paced != null && paced.isSkipped();
  }

  public boolean isAwaitingAsyncWork() {
    AsyncTick async = find(AsyncTick.class);
    return async != null && async.isBusy();
  }

  boolean isAdmitted(Object target) {
    for (Call call : calls) {
      if (call.callee() == target) {
        return true;
      }
    }
    return false;
  }

  private <T> @Nullable T find(Class<T> type) {
    for (Call call : calls) {
      if (type.isInstance(call.target)) {
        return type.cast(call.target);
      }
    }
    return null;
  }
}
