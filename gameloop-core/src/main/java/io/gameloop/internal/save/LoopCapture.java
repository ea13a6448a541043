package io.gameloop.internal.save;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameLoopException;
import io.gameloop.PauseReason;
import io.gameloop.TimerHandle;
import io.gameloop.internal.channel.Channel;
import io.gameloop.internal.coroutine.Coroutine;
import io.gameloop.internal.element.Element;
import io.gameloop.internal.element.Saveables;
import io.gameloop.internal.error.Text;
import io.gameloop.internal.lifecycle.Transitions;
import io.gameloop.internal.order.Tie;
import io.gameloop.internal.scope.Scheduled;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.thread.Journal;
import io.gameloop.internal.tick.ElementSpec;
import io.gameloop.internal.timer.Timer;
import io.gameloop.tools.Capture;
import io.gameloop.tools.Input;
import io.gameloop.tools.LoopState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A loop between two frames. Making one calls the saveables and notes references, and leaves all
 * other work to whichever thread reads it.
 */
final class LoopCapture implements Capture {
  /** A timer or a coroutine, with what may change after the capture. */
  private record Waiting(Scheduled item, ScopeNode scope, long sequence, long remaining) {}

  private record ScopeName(LoopState.ScopeKind kind, String key) {}

  private static final ScopeName NO_SCOPE = new ScopeName(LoopState.ScopeKind.NONE, "");

  private final Saveables listed;
  private final List<Element> saveables;
  private final Object[] states;

  private final long[] @Nullable [] phases;
  private final List<Waiting> waiting = new ArrayList<>();
  private final List<String> unsaved = new ArrayList<>();
  private final LoopState.Clocks clocks;
  private final List<Object> commands;
  private final Set<Class<?>> commandTypes;
  private final List<Input> pauses;
  private final long workCount;
  private final @Nullable Object kept;

  // These are filled on first use, under this object's lock.
  private @Nullable LoopState state;
  private final IdentityHashMap<TimerHandle, Integer> timerIndexes = new IdentityHashMap<>(0);
  private @Nullable IdentityHashMap<Object, String> keys;

  /** Runs on the loop thread. */
  @SuppressWarnings("NullAway") // A phase is null for a saveable with no tick rate.
  LoopCapture(SaveContext loop, @Nullable Object kept) {
    this.kept = kept;
    listed = readySaveables(loop);
    saveables = listed.elements();
    states = new Object[saveables.size()];
    phases = new long[listed.anyHasTickRate() ? states.length : 0][];
    for (int i = 0; i < states.length; i++) {
      states[i] = save(i);
    }
    for (int i = 0; i < phases.length; i++) {
      Element saveable = saveables.get(i);
      phases[i] = saveable.spec().tickInterval() == 0 ? null : saveable.calls().tickPhase();
    }
    for (Scheduled item : loop.root().allScheduled()) {
      if (!(item instanceof Timer timer)) {
        waiting.add(
            new Waiting(item, requireNonNull(((Coroutine) item).scope()), item.sequence(), 0));
      } else if (timer.isPending()) {
        waiting.add(
            new Waiting(timer, timer.scope(), timer.sequence(), timer.signedRemainingNanos()));
      }
    }
    loop.tasks().ownTaskNames().forEach(name -> unsaved.add("the queued task " + name));
    clocks = SavedClocks.save(loop, saveables, unsaved);
    commands = loop.commands().own();
    commandTypes = loop.commands().handledTypes();
    workCount = loop.listeners().workCount();
    pauses = pausesOf(loop);
  }

  /** Returns the inputs that would pause a playing game and its channels as these are paused. */
  static List<Input> pausesOf(SaveContext loop) {
    List<Input> pauses = new ArrayList<>();
    for (PauseReason reason : loop.game().pauseReasons()) {
      pauses.add(Transitions.label(Input.Kind.PAUSE, reason));
    }
    for (Channel channel : loop.channels().list()) {
      if (channel.isPauseWanted()) {
        pauses.add(Journal.input(Input.Kind.CHANNEL_PAUSED, channel.name(), 1, null));
      }
    }
    return pauses;
  }

  private Saveables readySaveables(SaveContext loop) {
    Saveables all = loop.elements().saveables();
    if (loop.catchUp().isIdle() && loop.root().tree().size() == 1) {
      return all;
    }
    List<Element> ready = new ArrayList<>(all.elements());
    return ready.removeIf(this::leaveOutIfNotReady) ? new Saveables(ready) : all;
  }

  private boolean leaveOutIfNotReady(Element saveable) {
    boolean ready = !saveable.isOnHold() && !saveable.awaitsFirstInit();
    if (!ready) {
      unsaved.add(
          "the saveable " + Text.quote(saving(saveable).key()) + ", whose init is not done");
    }
    return !ready;
  }

  private static ElementSpec.Saving saving(Element saveable) {
    return requireNonNull(saveable.spec().saving());
  }

  private Object save(int index) {
    try {
      return requireNonNull(listed.instance(index).save(), "it returned null");
    } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError failure) {
      throw Restore.failure(saveables.get(index), "save()", failure);
    }
  }

  @Override
  public synchronized LoopState state() {
    if (state == null) {
      state = new LoopState(clocks, parts(), timers(), commands);
    }
    return state;
  }

  private List<LoopState.Part> parts() {
    Integer[] byTie = new Integer[states.length];
    Arrays.setAll(byTie, i -> i);
    Arrays.sort(byTie, (a, b) -> Tie.IN_ORDER.compare(listed.tie(a), listed.tie(b)));
    LoopState.Part[] parts = new LoopState.Part[states.length];
    for (int rank = 0; rank < parts.length; rank++) {
      int i = byTie[rank];
      ElementSpec.Saving saving = saving(saveables.get(i));
      long[] phase = phases.length == 0 || phases[i] == null ? new long[2] : phases[i];
      parts[i] =
          new LoopState.Part(saving.key(), saving.version(), states[i], rank, phase[0], phase[1]);
    }
    return Arrays.asList(parts);
  }

  private List<LoopState.Timer> timers() {
    waiting.sort(Comparator.comparingLong(Waiting::sequence));
    List<LoopState.Timer> timers = new ArrayList<>();
    for (Waiting each : waiting) {
      String where =
          " in channel " + Text.quote(each.item().channel().name()) + " of " + each.scope();
      if (!(each.item() instanceof Timer timer)) {
        unsaved.add("the coroutine " + ((Coroutine) each.item()).routine() + where);
      } else if (timer.command() == null) {
        unsaved.add("the timer " + timer.actionName() + where + ", which has a Runnable");
      } else if (nameOf(each.scope()).equals(NO_SCOPE)) {
        timerIndexes.put(timer, -1);
        unsaved.add("the timer " + timer.actionName() + where + ", which no saveable names");
      } else {
        timerIndexes.put(timer, timers.size());
        timers.add(describe(timer, each.scope(), true, each.remaining()));
      }
    }
    return timers;
  }

  private LoopState.Timer describe(Timer timer, ScopeNode scope, boolean pending, long remaining) {
    ScopeName name = nameOf(scope);
    return new LoopState.Timer(
        requireNonNull(timer.command()),
        name.kind(),
        name.key(),
        timer.channelName(),
        pending,
        remaining,
        timer.interval());
  }

  private ScopeName nameOf(ScopeNode scope) {
    if (scope.parent() == null) {
      return new ScopeName(LoopState.ScopeKind.LOOP, "");
    }
    if (keys == null) {
      keys = new IdentityHashMap<>();
      for (int i = 0; i < saveables.size(); i++) {
        keys.put(saveables.get(i), saving(saveables.get(i)).key());
        keys.putIfAbsent(saveables.get(i).scope(), saving(saveables.get(i)).key());
      }
    }
    String owner = scope.isListenerScope() ? keys.get(scope.owner()) : null;
    if (owner != null) {
      return new ScopeName(
          scope.isInitScope() ? LoopState.ScopeKind.INIT : LoopState.ScopeKind.RUN, owner);
    }
    String held = keys.get(scope);
    return held == null ? NO_SCOPE : new ScopeName(LoopState.ScopeKind.HOLDER, held);
  }

  @Override
  public synchronized int indexOf(TimerHandle handle) {
    state();
    return timerIndexes.getOrDefault(handle, -1);
  }

  @Override
  public synchronized LoopState.Timer describeEnded(TimerHandle handle) {
    state();
    if (!(handle instanceof Timer timer) || timer.command() == null) {
      throw new GameLoopException(
          "A timer with a Runnable cannot be part of a state. Make it with sendAfter or sendEvery.");
    }
    if (timerIndexes.containsKey(timer)) {
      throw new GameLoopException(
          "The timer "
              + timer.actionName()
              + " is in "
              + timer.scope()
              + ", which could not be found again. Make it on the loop, on a saveable's own scope,"
              + " or on a scope that holds a saveable.");
    }
    return describe(timer, timer.scope(), false, 0);
  }

  /** Returns the timers of {@link #state}, in the same order. */
  synchronized List<Timer> savedTimers() {
    Timer[] timers = new Timer[state().timers().size()];
    timerIndexes.forEach(
        (handle, index) -> {
          if (index >= 0) {
            timers[index] = (Timer) handle;
          }
        });
    return Arrays.asList(timers);
  }

  @Override
  public Set<Class<?>> commandTypes() {
    return commandTypes;
  }

  @Override
  public synchronized List<String> unsaved() {
    state();
    return List.copyOf(unsaved);
  }

  @Override
  public List<Input> pauses() {
    return List.copyOf(pauses);
  }

  @Override
  public long workCount() {
    return workCount;
  }

  @Override
  public @Nullable Object kept() {
    return kept;
  }
}
