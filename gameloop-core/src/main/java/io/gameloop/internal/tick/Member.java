package io.gameloop.internal.tick;

import io.gameloop.GamePhase;
import io.gameloop.IGameElement;
import io.gameloop.IGameRenderable;
import io.gameloop.internal.channel.Channel;
import io.gameloop.internal.fault.Culprit;
import io.gameloop.internal.fault.Reserve;
import io.gameloop.internal.fault.Tally;
import io.gameloop.internal.order.Ranked;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An element as the phases see it: its place, its channel and its slots. */
public final class Member extends Ranked {
  private static final Slot[] NO_SLOTS = {};

  private final IGameElement element;
  private final Channel channel;
  private final Phases phases;
  private Slot[] slots = NO_SLOTS;
  private @Nullable Failures failures;
  private @Nullable Cost cost;

  /** Its failures, and for how many frames in a row a tick of it has failed. */
  private static final class Failures {
    final Tally tally = new Tally();
    long lastFrame = -2;
    long framesInARow;
  }

  Member(IGameElement element, Placement placement, Channel channel, long number, Phases phases) {
    super(placement.type(), placement.rules(), placement.priority(), number);
    this.element = element;
    this.channel = channel;
    this.phases = phases;
  }

  public IGameElement element() {
    return element;
  }

  public Channel channel() {
    return channel;
  }

  void addSlot(SlotKind kind, SlotList list, Object target) {
    Slot slot = new Slot(this, kind, list, target);
    slots = Arrays.copyOf(slots, slots.length + 1);
    slots[slots.length - 1] = slot;
    slot.setCallee(kind == SlotKind.LISTED ? target : null);
    list.place(slot);
  }

  @Override
  protected void moved() {
    for (Slot slot : slots) {
      slot.list.place(slot);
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
    for (Slot slot : slots) {
      if (slot.kind == SlotKind.RENDER) {
        slot.setCallee(!renders ? null : frozen ? frozenRender(slot) : slot.target);
      } else if (slot.kind != SlotKind.LISTED) {
        slot.setCallee(ticks ? slot.target : null);
      }
    }
  }

  private Object frozenRender(Slot slot) {
    return slot.callee() instanceof FrozenRender frozen
        ? frozen
        : new FrozenRender((IGameRenderable) slot.target, channel.alpha());
  }

  private record FrozenRender(IGameRenderable element, float alpha) implements IGameRenderable {
    @Override
    public void render(float channelAlpha) {
      element.render(alpha);
    }
  }

  void leaveLists() {
    for (Slot slot : slots) {
      slot.setCallee(null);
      slot.list.remove(slot);
    }
  }

  /** Cancels the work of its last {@code tickAsync}, which runs users' continuations. */
  public void cancelAsyncWork() {
    AsyncTick async = find(AsyncTick.class);
    if (async != null) {
      async.cancel();
    }
  }

  public Culprit culprit() {
    return Culprit.inChannel(element, type().getName(), channel.name(), failures().tally);
  }

  private Failures failures() {
    if (failures == null) {
      failures = new Failures();
    }
    return failures;
  }

  void failed(String callback, Throwable failure) {
    Reserve.releaseFor(failure);
    Failures record = failures();
    long frame = phases.frameIndex();
    if (frame != record.lastFrame) {
      record.framesInARow = frame == record.lastFrame + 1 ? record.framesInARow + 1 : 1;
      record.lastFrame = frame;
    }
    phases.faults().report(culprit(), callback, failure);
  }

  public @Nullable Tally tally() {
    return failures == null ? null : failures.tally;
  }

  /** For how many frames in a row, up to this one or the last, it has failed. */
  public long framesFailing() {
    return failures != null && phases.frameIndex() - failures.lastFrame <= 1
        ? failures.framesInARow
        : 0;
  }

  public @Nullable Cost cost() {
    return cost;
  }

  public Cost measuredCost() {
    if (cost == null) {
      cost = new Cost();
    }
    return cost;
  }

  /** The phases in which it is called. */
  public Set<GamePhase> phases() {
    Set<GamePhase> called = EnumSet.noneOf(GamePhase.class);
    for (Slot slot : slots) {
      if (slot.kind.phase != null) {
        called.add(slot.kind.phase);
      }
    }
    return called;
  }

  /** Whether the budget skipped it, and it has not run since. */
  public boolean isSkippedByBudget() {
    PacedTick paced = find(PacedTick.class);
    return paced != null && paced.isSkipped();
  }

  public boolean isAwaitingAsyncWork() {
    AsyncTick async = find(AsyncTick.class);
    return async != null && async.isBusy();
  }

  boolean isAdmitted(Object target) {
    for (Slot slot : slots) {
      if (slot.callee() == target) {
        return true;
      }
    }
    return false;
  }

  private <T> @Nullable T find(Class<T> type) {
    for (Slot slot : slots) {
      if (type.isInstance(slot.target)) {
        return type.cast(slot.target);
      }
    }
    return null;
  }
}
