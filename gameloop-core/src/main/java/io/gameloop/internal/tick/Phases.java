package io.gameloop.internal.tick;

import static java.util.Objects.requireNonNull;

import io.gameloop.GamePhase;
import io.gameloop.IGameAsyncTickable;
import io.gameloop.IGameCommandHandler;
import io.gameloop.IGameElement;
import io.gameloop.IGameTickable;
import io.gameloop.IUpdateable;
import io.gameloop.internal.channel.Channel;
import io.gameloop.internal.channel.Channels;
import io.gameloop.internal.fault.Faults;
import io.gameloop.internal.order.Order;
import io.gameloop.internal.thread.LoopThread;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The lists of a loop's elements: one for each phase, and those of handlers, listeners and tools.
 */
public final class Phases {
  private static final CallSites TICK_SITES = new TickSites();

  /** By the ordinal of the phase. */
  private static final CallSites[] SITES = {
    new EarlySites(), new FixedSites(), TICK_SITES, TICK_SITES, new LateSites(), new RenderSites()
  };

  private static final int HANDLERS = SITES.length;
  private static final int LISTENERS = HANDLERS + 1;
  private static final int INSPECTED = LISTENERS + 1;

  private final Order order;
  private final Channels channels;
  private final LoopThread thread;
  private final Faults faults;
  private final LongSupplier frameIndex;
  private final @Nullable Budget budget;
  private final @Nullable SlotList[] lists = new SlotList[INSPECTED + 1];
  private boolean handled;
  private final BiConsumer<Slot, Object> offerCommand = this::offerCommand;

  public Phases(
      Order order,
      Channels channels,
      LoopThread thread,
      Faults faults,
      LongSupplier frameIndex,
      long budgetNanos,
      LongSupplier clock) {
    this.order = order;
    this.channels = channels;
    this.thread = thread;
    this.faults = faults;
    this.frameIndex = frameIndex;
    this.budget = budgetNanos == 0 ? null : new Budget(budgetNanos, clock);
  }

  Faults faults() {
    return faults;
  }

  long frameIndex() {
    return frameIndex.getAsLong();
  }

  /**
   * Adds an element, with all calls withheld until it is {@linkplain Member#admit admitted}.
   *
   * @throws GameLoopException if its rules would close a cycle
   */
  public Member add(IGameElement element, Placement placement) {
    Channel channel = channels.named(placement.channel());
    Member member = new Member(element, placement, channel, order.nextNumber(), this);
    order.add(member);
    for (SlotKind kind : SlotKind.of(element)) {
      int list = kind.phase == null ? HANDLERS : kind.phase.ordinal();
      member.addSlot(kind, list(list), target(kind, member, placement));
    }
    return member;
  }

  private Object target(SlotKind kind, Member member, Placement placement) {
    IGameElement element = member.element();
    return switch (kind) {
      case TICK -> paced(member, (IGameTickable) element, placement);
      case UPDATE -> paced(member, new UpdateTick((IUpdateable) element), placement);
      case ASYNC -> new AsyncTick(member, (IGameAsyncTickable) element, thread);
      case COMMAND -> requireNonNull(placement.commandType());
      default -> element;
    };
  }

  private IGameTickable paced(Member member, IGameTickable tick, Placement placement) {
    Budget.Account account = budget == null ? null : budget.accountOf(member.channel());
    return account == null && placement.tickInterval() == 0
        ? tick
        : new PacedTick(member, tick, placement.tickInterval(), account);
  }

  /** Enters something that stands for a member in the list of {@link #listeners}. */
  public void addListener(Member member, Object listener) {
    member.addSlot(SlotKind.LISTED, list(LISTENERS), listener);
  }

  /** Enters something that stands for a member in the list that {@link #inspected} reads. */
  public void addInspected(Member member, Object entry) {
    member.addSlot(SlotKind.LISTED, list(INSPECTED), entry);
  }

  public void remove(Member member) {
    order.remove(member);
    member.leaveLists();
  }

  private SlotList list(int index) {
    SlotList list = lists[index];
    if (list == null) {
      list = new SlotList(index < SITES.length ? SITES[index] : null, faults);
      lists[index] = list;
    }
    return list;
  }

  /** Runs one pass of a phase. */
  public void pass(GamePhase phase, @Nullable Profiler profiler) {
    SlotList list = lists[phase.ordinal()];
    if (list != null) {
      order.refresh();
      if (budget != null && phase == GamePhase.TICK) {
        budget.beginPass();
      }
      list.pass(profiler);
    }
  }

  /** A copy of the list of listeners, in order. */
  public <T> List<T> listeners(Class<T> type) {
    order.refresh();
    return list(LISTENERS).first(Integer.MAX_VALUE, type);
  }

  /** A copy of the beginning of the list that tools read, in order. */
  public <T> List<T> inspected(long most, Class<T> type) {
    order.refresh();
    return list(INSPECTED).first(most, type);
  }

  /** Gives a command to each admitted handler of its type, and tells whether there was one. */
  public boolean deliver(Object command) {
    order.refresh();
    handled = false;
    list(HANDLERS).forEach(command, offerCommand);
    return handled;
  }

  @SuppressWarnings("unchecked") // The slot's target is the handler's own type of command.
  private void offerCommand(Slot slot, Object command) {
    if (((Class<?>) slot.target).isInstance(command)) {
      handled = true;
      try {
        ((IGameCommandHandler<Object>) slot.member.element()).handle(command);
      } catch (Throwable failure) {
        slot.member.failed(slot.kind.callback, failure);
        faults.rethrow();
      }
    }
  }
}
