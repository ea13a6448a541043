package io.gameloop.internal.tick;

import static java.util.Objects.requireNonNull;

import io.gameloop.GamePhase;
import io.gameloop.IGameAsyncTickable;
import io.gameloop.IGameElement;
import io.gameloop.IGameInputSource;
import io.gameloop.IGameTickable;
import io.gameloop.IUpdateable;
import io.gameloop.internal.channel.Channel;
import io.gameloop.internal.channel.Channels;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.monitor.Profiler;
import io.gameloop.internal.order.ElementOrder;
import io.gameloop.internal.order.SceneOrder;
import io.gameloop.internal.thread.LoopThread;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The lists of a loop's elements: one for each phase, and those of saveables, listeners, conditions
 * and tools.
 */
public final class CallLists {
  /** The lists of the phases come first, by ordinal. */
  private static final int SAVEABLES = GamePhase.values().length;

  private static final int LISTENERS = SAVEABLES + 1;
  private static final int CONDITIONS = LISTENERS + 1;
  private static final int INSPECTED = CONDITIONS + 1;

  private final ElementOrder order;
  private final Channels channels;
  private final LoopThread thread;
  private final ErrorReporter errors;
  private final Profiler profiler;
  private final LongSupplier frameIndex;
  private final @Nullable TickBudget budget;
  private final @Nullable CallList[] lists = new CallList[INSPECTED + 1];

  public CallLists(
      ElementOrder order,
      Channels channels,
      LoopThread thread,
      ErrorReporter errors,
      Profiler profiler,
      LongSupplier frameIndex,
      long budgetNanos,
      LongSupplier clock) {
    this.order = order;
    this.channels = channels;
    this.thread = thread;
    this.errors = errors;
    this.profiler = profiler;
    this.frameIndex = frameIndex;
    this.budget = budgetNanos == 0 ? null : new TickBudget(budgetNanos, clock);
  }

  ErrorReporter errors() {
    return errors;
  }

  Profiler profiler() {
    return profiler;
  }

  long frameIndex() {
    return frameIndex.getAsLong();
  }

  /**
   * Adds an element, with all calls withheld until it is {@linkplain ElementCalls#admit admitted}.
   *
   * @throws GameLoopException if its rules would close a cycle
   */
  public ElementCalls add(IGameElement instance, ElementSpec spec, @Nullable SceneOrder scene) {
    Channel channel = channels.named(spec.channel());
    ElementCalls element =
        new ElementCalls(instance, spec, channel, order.tierIn(scene), order.nextNumber(), this);
    order.add(element);
    channel.addUsers(1);
    for (CallKind kind : CallKind.of(instance)) {
      element.addCall(
          kind, list(requireNonNull(kind.phase).ordinal()), target(kind, element, spec));
    }
    return element;
  }

  private Object target(CallKind kind, ElementCalls element, ElementSpec spec) {
    IGameElement instance =
        element.instance() instanceof IGameInputSource source && kind != CallKind.RENDER
            ? new InputSourceCalls(source, thread)
            : element.instance();
    return switch (kind) {
      case TICK -> paced(element, (IGameTickable) instance, spec);
      case UPDATE -> paced(element, new UpdateTick((IUpdateable) instance), spec);
      case ASYNC -> new AsyncTick(element, (IGameAsyncTickable) instance, thread);

      default -> instance;
    };
  }

  private IGameTickable paced(ElementCalls element, IGameTickable tick, ElementSpec spec) {
    TickBudget.Account account = budget == null ? null : budget.accountOf(element.channel());
    return account == null && spec.tickInterval() == 0
        ? tick
        : new PacedTick(element, tick, spec.tickInterval(), account);
  }

  /** Enters something that stands for an element in the list of {@link #listeners}. */
  public void addListener(ElementCalls element, Object listener) {
    element.addCall(CallKind.LISTED, list(LISTENERS), listener);
  }

  /** Enters something that stands for an element in the list that {@link #inspected} reads. */
  public void addInspected(ElementCalls element, Object entry) {
    element.addCall(CallKind.LISTED, list(INSPECTED), entry);
  }

  /** Enters something that stands for an element in the list of {@link #saveables}. */
  public void addSaveable(ElementCalls element, Object saveable) {
    element.addCall(CallKind.LISTED, list(SAVEABLES), saveable);
  }

  /** Returns a copy of the list of saveables, in order. */
  public <T> List<T> saveables(Class<T> type) {
    order.refresh();
    return list(SAVEABLES).first(Integer.MAX_VALUE, type);
  }

  /** Enters an element's conditions in the list that {@link #forEachCondition} reads. */
  public void addCondition(ElementCalls element, Object condition) {
    element.addCall(CallKind.LISTED, list(CONDITIONS), condition);
  }

  /** Visits the conditions in element order, without allocating. */
  public void forEachCondition(Consumer<Object> visit) {
    order.refresh();
    list(CONDITIONS).forEach(visit, (call, visitor) -> visitor.accept(call.target));
  }

  public void remove(ElementCalls element) {
    order.remove(element);
    element.leaveLists();
  }

  private CallList list(int index) {
    CallList list = lists[index];
    if (list == null) {
      list = new CallList(index < SAVEABLES ? sitesOf(GamePhase.values()[index]) : null, errors);
      lists[index] = list;
    }
    return list;
  }

  /** These classes are large, so a phase's are loaded only once it has an element. */
  private static CallSites sitesOf(GamePhase phase) {
    return switch (phase) {
      case EARLY -> EarlySites.INSTANCE;
      case FIXED -> FixedSites.INSTANCE;
      case TICK, SCHEDULER -> TickSites.INSTANCE;
      case LATE -> LateSites.INSTANCE;
      case RENDER -> RenderSites.INSTANCE;
    };
  }

  /** Returns whether a phase has never had an element, nor the loop a condition. */
  public boolean isUnused(GamePhase phase) {
    return lists[phase.ordinal()] == null && lists[CONDITIONS] == null;
  }

  /** Runs one pass of a phase. */
  public void pass(GamePhase phase) {
    CallList list = lists[phase.ordinal()];
    if (list != null) {
      order.refresh();
      if (budget != null && phase == GamePhase.TICK) {
        budget.beginPass();
      }
      list.pass(profiler.beginPass() ? profiler : null);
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
}
