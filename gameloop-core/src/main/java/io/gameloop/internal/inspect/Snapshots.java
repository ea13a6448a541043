package io.gameloop.internal.inspect;

import static java.util.Objects.requireNonNull;

import io.gameloop.diagnostics.ChannelSnapshot;
import io.gameloop.diagnostics.CoroutineSnapshot;
import io.gameloop.diagnostics.ElementSnapshot;
import io.gameloop.diagnostics.LoopSnapshot;
import io.gameloop.diagnostics.TimerSnapshot;
import io.gameloop.internal.channel.Channel;
import io.gameloop.internal.coroutine.Coroutine;
import io.gameloop.internal.error.ErrorCounter;
import io.gameloop.internal.error.Text;
import io.gameloop.internal.kernel.Kernel;
import io.gameloop.internal.lifecycle.Entry;
import io.gameloop.internal.lifecycle.Game;
import io.gameloop.internal.lifecycle.Roster;
import io.gameloop.internal.lifecycle.Transitions;
import io.gameloop.internal.scope.Scheduled;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.tick.CallTiming;
import io.gameloop.internal.tick.ElementCalls;
import io.gameloop.internal.timer.Timer;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Takes one snapshot. */
public final class Snapshots {
  private final Kernel kernel;
  private final Rows<ElementSnapshot> elements;
  private final Rows<TimerSnapshot> timers;
  private final Rows<CoroutineSnapshot> coroutines;
  private final Page page;
  private List<ChannelSnapshot> channels = List.of();
  private @Nullable String running;
  private @Nullable String awaited;
  private List<String> queued = List.of();

  private Snapshots(Kernel kernel, Page page) {
    this.kernel = kernel;
    this.page = page;
    this.elements = new Rows<>(page);
    this.timers = new Rows<>(page);
    this.coroutines = new Rows<>(page);
  }

  /** For any thread. */
  public static LoopSnapshot take(Kernel kernel, Page page) {
    Snapshots snapshot = new Snapshots(kernel, page);
    return kernel.thread.inspect(
        snapshot::read,
        holder -> snapshot.value(holder == null ? "Unknown thread" : Text.stack(holder)));
  }

  private LoopSnapshot read() {
    Transitions transitions = kernel.lifecycle.transitions();
    running = transitions.runningName();
    awaited = transitions.awaitedListener();
    queued = transitions.queuedNames();
    channels = kernel.channels.list().stream().map(this::row).toList();
    readElements();
    readScheduled();
    return value(null);
  }

  private LoopSnapshot value(@Nullable String stuckThread) {
    Game game = kernel.lifecycle.game();
    return new Values.Loop(
        Stats.of(kernel),
        game.state(),
        game.subState(),
        game.pauseReasons(),
        kernel.channels.scale(),
        kernel.monitor.isTiming(),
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
        Optional.ofNullable(stuckThread));
  }

  private ChannelSnapshot row(Channel channel) {
    return new Values.ChannelRow(
        channel.name(),
        kernel.lifecycle.game().stateOf(channel),
        channel.isPaused(),
        channel.runs(kernel.channels.isPlaying()),
        channel.scale(),
        channel.ticksWhenPaused(),
        channel.isUnscaled());
  }

  private void readElements() {
    Roster roster = kernel.lifecycle.roster();
    boolean filtered = !page.filter().isEmpty();
    long needed = filtered ? Long.MAX_VALUE : (long) page.offset() + page.limit();
    List<Entry> entries = needed == 0 ? List.of() : roster.first(needed);
    elements.countUnlisted(roster.size() - entries.size());
    for (int i = 0; i < entries.size(); i++) {
      Entry entry = entries.get(i);
      ElementCalls member = entry.member();
      if (elements.wants(member.type().getName(), member.channel(), entry.owner())) {
        elements.add(row(i, entry, member));
      }
    }
  }

  private ElementSnapshot row(int index, Entry entry, ElementCalls member) {
    Optional<ErrorCounter> failures = Optional.ofNullable(member.errorCounter());
    Optional<CallTiming> cost = Optional.ofNullable(member.cost());
    return new Values.ElementRow(
        index,
        member.type().getName(),
        member.channel().name(),
        member.priority(),
        entry.owner().name(),
        entry.isEnabled(),
        Collections.unmodifiableSet(member.phases()),
        failures.map(ErrorCounter::count).orElse(0L),
        failures.map(ErrorCounter::last),
        cost.map(measured -> Duration.ofNanos(measured.average())),
        cost.map(measured -> Duration.ofNanos(measured.longest())),
        Explainer.explain(kernel, entry));
  }

  private void readScheduled() {
    List<Scheduled> all = kernel.lifecycle.root().allScheduled();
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
    String action = timer.action().getClass().getName();
    Channel channel = timer.channel();
    if (timers.wants(action, channel, timer.scope())) {
      timers.add(
          new Values.TimerRow(
              action,
              channel.name(),
              timer.scope().name(),
              unlessNegative(timer.remaining(channel.time())),
              unlessNegative(timer.interval() == 0 ? -1 : timer.interval()),
              !timer.scope().isActive()));
    }
  }

  private void read(Coroutine coroutine) {
    ScopeNode owner = requireNonNull(coroutine.scope());
    String searched = page.filter().isEmpty() ? "" : coroutine.routine().toString();
    if (coroutines.wants(searched, coroutine.channel(), owner)) {
      coroutines.add(
          new Values.CoroutineRow(
              coroutine.routine().toString(),
              coroutine.channel().name(),
              owner.name(),
              unlessNegative(coroutine.remaining()),
              coroutine.isFrozen()));
    }
  }

  private static Optional<Duration> unlessNegative(long nanos) {
    return nanos < 0 ? Optional.empty() : Optional.of(Duration.ofNanos(nanos));
  }
}
