package io.gameloop.internal.inspect;

import static java.util.Objects.requireNonNull;

import io.gameloop.diagnostics.ChannelSnapshot;
import io.gameloop.diagnostics.CoroutineSnapshot;
import io.gameloop.diagnostics.ElementSnapshot;
import io.gameloop.diagnostics.FrameTrace;
import io.gameloop.diagnostics.LoopSnapshot;
import io.gameloop.diagnostics.LoopStats;
import io.gameloop.diagnostics.SubscriptionSnapshot;
import io.gameloop.diagnostics.TimerSnapshot;
import io.gameloop.internal.channel.Channel;
import io.gameloop.internal.channel.Channels;
import io.gameloop.internal.coroutine.Coroutine;
import io.gameloop.internal.element.Element;
import io.gameloop.internal.element.ElementRegistry;
import io.gameloop.internal.element.GameStatus;
import io.gameloop.internal.error.ErrorCounter;
import io.gameloop.internal.error.Text;
import io.gameloop.internal.lifecycle.Shutdown;
import io.gameloop.internal.message.EventSubscription;
import io.gameloop.internal.message.Events;
import io.gameloop.internal.monitor.CallTiming;
import io.gameloop.internal.monitor.Origin;
import io.gameloop.internal.monitor.Profiler;
import io.gameloop.internal.scope.Scheduled;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.sequence.SequenceQueue;
import io.gameloop.internal.thread.LoopThread;
import io.gameloop.internal.tick.ConditionSpec;
import io.gameloop.internal.tick.ElementCalls;
import io.gameloop.internal.timer.Timer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Takes one snapshot. */
public final class SnapshotReader {
  /** An element that has not been called for this many frames has no recent cost. */
  private static final int RECENT_FRAMES = 256;

  private final GameStatus game;
  private final ElementRegistry registry;
  private final SequenceQueue transitions;
  private final Shutdown shutdown;
  private final Events events;
  private final Channels allChannels;
  private final Profiler profiler;
  private final ScopeNode root;
  private final Explainer explainer;
  private final Rows<ElementSnapshot> elements;
  private final Rows<TimerSnapshot> timers;
  private final Rows<CoroutineSnapshot> coroutines;
  private final Rows<SubscriptionSnapshot> subscriptions;
  private final Page page;
  private List<ChannelSnapshot> channels = List.of();
  private @Nullable String running;
  private @Nullable String awaited;
  private List<String> queued = List.of();
  private List<FrameTrace> worstFrames = List.of();

  public SnapshotReader(
      GameStatus game,
      ElementRegistry registry,
      SequenceQueue transitions,
      Shutdown shutdown,
      Events events,
      Channels channels,
      Profiler profiler,
      ScopeNode root,
      Explainer explainer,
      Page page) {
    this.game = game;
    this.registry = registry;
    this.transitions = transitions;
    this.shutdown = shutdown;
    this.events = events;
    this.allChannels = channels;
    this.profiler = profiler;
    this.root = root;
    this.explainer = explainer;
    this.page = page;
    this.elements = new Rows<>(page);
    this.timers = new Rows<>(page);
    this.coroutines = new Rows<>(page);
    this.subscriptions = new Rows<>(page);
  }

  /** Any thread may call it, once. */
  public LoopSnapshot take(LoopThread thread, Supplier<LoopStats> stats) {
    return thread.inspect(
        () -> read(stats.get()),
        holder -> value(stats.get(), holder == null ? "Unknown thread" : Text.stack(holder)));
  }

  private LoopSnapshot read(LoopStats stats) {
    running = transitions.runningName();
    awaited = transitions.awaitedListener();
    if (running == null && shutdown.isGivingNotice()) {
      running = "close()";
      awaited = shutdown.awaitedListener();
    }
    queued = transitions.queuedNames();
    channels =
        allChannels.list().stream()
            .map(this::row)
            .collect(Collectors.collectingAndThen(Collectors.toList(), List::copyOf));
    worstFrames = profiler.worstFrames();
    readElements();
    readScheduled();
    events.subscriptions().forEach(this::read);
    return value(stats, null);
  }

  private LoopSnapshot value(LoopStats stats, @Nullable String stuckThread) {
    return new Values.Loop(
        stats,
        game.state(),
        game.subState(),
        game.pauseReasons(),
        allChannels.scale(),
        profiler.isTiming(),
        Optional.ofNullable(running),
        Optional.ofNullable(awaited),
        queued,
        channels,
        elements.listed(),
        elements.matches(),
        timers.listed(),
        timers.matches(),
        coroutines.listed(),
        coroutines.matches(),
        subscriptions.listed(),
        subscriptions.matches(),
        worstFrames,
        Optional.ofNullable(stuckThread));
  }

  private ChannelSnapshot row(Channel channel) {
    return new Values.ChannelRow(
        channel.name(),
        game.stateOf(channel),
        channel.isPaused(),
        channel.runs(allChannels.isPlaying()),
        channel.scale(),
        channel.ticksWhenPaused(),
        channel.isUnscaled(),
        channel.isFixedWanted(),
        Duration.ofNanos(channel.timeNanos()));
  }

  private void readElements() {

    boolean filtered = !page.filter().isEmpty();
    long needed = filtered ? Long.MAX_VALUE : (long) page.offset() + page.limit();
    List<Element> listed = needed == 0 ? List.of() : registry.first(needed);
    elements.countUnlisted(registry.size() - listed.size());
    for (int i = 0; i < listed.size(); i++) {
      Element element = listed.get(i);
      ElementCalls calls = element.calls();
      if (elements.wants(calls.type().getName(), calls.channel().name(), element.scope())) {
        elements.add(row(i, element, calls));
      }
    }
  }

  private ElementSnapshot row(int index, Element element, ElementCalls calls) {
    Optional<ErrorCounter> failures = Optional.ofNullable(calls.errorCounter());
    Optional<CallTiming> cost = Optional.ofNullable(calls.cost());
    long sinceCall = cost.map(timed -> profiler.lastTimedFrame() - timed.lastFrame()).orElse(0L);
    boolean recent = sinceCall < RECENT_FRAMES;
    String explanation = explainer.explain(element);
    return new Values.ElementRow(
        index,
        calls.type().getName(),
        calls.channel().name(),
        calls.priority(),
        element.scope().name(),
        element.isEnabled(),
        Collections.unmodifiableSet(calls.phases()),
        describe(element.spec().conditions()),
        failures.map(ErrorCounter::count).orElse(0L),
        failures.map(ErrorCounter::last),
        cost.map(measured -> Duration.ofNanos(recent ? measured.average() : 0)),
        cost.map(measured -> Duration.ofNanos(recent ? measured.longest() : 0)),
        explainer.wasTicking(),
        explanation);
  }

  private static List<String> describe(ConditionSpec conditions) {
    List<String> descriptions = new ArrayList<>();
    if (conditions.states() != 0) {
      descriptions.add("states " + Explainer.statesOf(conditions));
    }
    if (!conditions.subStates().isEmpty()) {
      descriptions.add("sub-states " + Explainer.subStatesOf(conditions));
    }
    conditions.tests().forEach(test -> descriptions.add("when " + test.getClass().getName()));
    return List.copyOf(descriptions);
  }

  private void read(EventSubscription subscription) {
    String type = subscription.type().getName();
    Class<?> listener = subscription.listenerClass();
    ScopeNode scope = subscription.scope();
    if (listener != null && subscriptions.wants(searched(listener, scope), type, scope)) {
      subscriptions.add(
          new Values.SubscriptionRow(
              type,
              listener.getName(),
              scope.name(),
              subscription.isMuted(),
              callback(listener, scope, subscription.cost())));
    }
  }

  /** Returns the text in which the filter looks for a callback's class or that of its owner. */
  private String searched(Class<?> code, ScopeNode scope) {
    return page.filter().isEmpty() ? "" : code.getName() + "\n" + Origin.of(code).owner(scope);
  }

  private static Values.Callback callback(
      Class<?> code, ScopeNode scope, @Nullable CallTiming timing) {
    Origin origin = Origin.of(code);
    Optional<CallTiming> cost = Optional.ofNullable(timing);
    return new Values.Callback(
        origin.owner(scope),
        origin.place(),
        cost.map(measured -> Duration.ofNanos(measured.average())),
        cost.map(measured -> Duration.ofNanos(measured.longest())));
  }

  private void readScheduled() {
    List<Scheduled> all = root.allScheduled();
    if (page.limit() > 0) {
      all.sort(Comparator.comparingLong(Scheduled::sequence));
    }
    for (Scheduled item : all) {
      if (item instanceof Timer timer) {
        read(timer);
      } else {
        read((Coroutine) item);
      }
    }
  }

  private void read(Timer timer) {
    String action = timer.actionName();
    Channel channel = timer.channel();
    if (timers.wants(searched(timer.codeClass(), timer.scope()), channel.name(), timer.scope())) {
      timers.add(
          new Values.TimerRow(
              action,
              channel.name(),
              timer.scope().name(),
              unlessNegative(timer.remainingNanos()),
              unlessNegative(timer.interval() == 0 ? -1 : timer.interval()),
              timer.scope().isSuspended(),
              timer.scope().isManual(),
              callback(timer.codeClass(), timer.scope(), timer.cost())));
    }
  }

  private void read(Coroutine coroutine) {
    ScopeNode scope = requireNonNull(coroutine.scope());
    String searched =
        page.filter().isEmpty()
            ? ""
            : coroutine.routine() + "\n" + searched(coroutine.codeClass(), scope);
    if (coroutines.wants(searched, coroutine.channel().name(), scope)) {
      coroutines.add(
          new Values.CoroutineRow(
              coroutine.routine().toString(),
              coroutine.channel().name(),
              scope.name(),
              unlessNegative(coroutine.remaining()),
              coroutine.isFrozen(),
              scope.isManual(),
              callback(coroutine.codeClass(), scope, coroutine.cost())));
    }
  }

  private static Optional<Duration> unlessNegative(long nanos) {
    return nanos < 0 ? Optional.empty() : Optional.of(Duration.ofNanos(nanos));
  }
}
