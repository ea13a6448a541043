package io.gameloop.internal.tick;

import io.gameloop.GamePhase;
import io.gameloop.IGameElement;
import io.gameloop.IGameRenderable;
import io.gameloop.internal.channel.Channel;
import io.gameloop.internal.error.ErrorCounter;
import io.gameloop.internal.error.ErrorSource;
import io.gameloop.internal.error.HeapReserve;
import io.gameloop.internal.order.OrderNode;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An element as the phases see it: its place, its channel and its calls. */
public final class ElementCalls extends OrderNode {
  private static final Call[] NO_CALLS = {};

  private final IGameElement instance;
  private final Channel channel;
  private final CallLists phases;
  private Call[] calls = NO_CALLS;
  private @Nullable Failures failures;
  private @Nullable CallTiming cost;

  /** Its failures, and for how many frames in a row a tick of it has failed. */
  private static final class Failures {
    final ErrorCounter errorCounter = new ErrorCounter();
    long lastFrame = -2;
    long framesInARow;
  }

  ElementCalls(
      IGameElement instance, ElementSpec spec, Channel channel, long number, CallLists phases) {
    super(spec.type(), spec.rules(), spec.priority(), number);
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
    Call call = new Call(this, kind, list, target);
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

  /**
   * Lets calls through or withholds them, at once.
   *
   * @param ticks whether it ticks and handles commands
   * @param renders whether it is rendered
   * @param frozen whether it is rendered with the alpha that it had when it froze
   */
  public void admit(boolean ticks, boolean renders, boolean frozen) {
    for (Call call : calls) {
      if (call.kind == CallKind.RENDER) {
        call.setCallee(!renders ? null : frozen ? frozenRender(call) : call.target);
      } else if (call.kind != CallKind.LISTED) {
        call.setCallee(ticks ? call.target : null);
      }
    }
  }

  private Object frozenRender(Call call) {
    return call.callee() instanceof FrozenRender frozen
        ? frozen
        : new FrozenRender((IGameRenderable) call.target, channel.alpha());
  }

  private record FrozenRender(IGameRenderable instance, float alpha) implements IGameRenderable {
    @Override
    public void render(float channelAlpha) {
      instance.render(alpha);
    }
  }

  void leaveLists() {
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

  void failed(String callback, Throwable failure) {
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

  public CallTiming measuredCost() {
    if (cost == null) {
      cost = new CallTiming();
    }
    return cost;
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
