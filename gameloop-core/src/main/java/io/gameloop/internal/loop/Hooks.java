package io.gameloop.internal.loop;

import io.gameloop.GamePhase;
import io.gameloop.Subscription;
import io.gameloop.diagnostics.TimedCall;
import io.gameloop.internal.collect.Subscribers;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.error.ErrorSource;
import io.gameloop.internal.error.Text;
import io.gameloop.internal.monitor.Origin;
import io.gameloop.internal.monitor.Profiler;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The actions that follow each phase. Any thread may add or remove one. */
public final class Hooks {
  private static final int PHASES = GamePhase.values().length;

  private record Hook(String name, Runnable action) {}

  private final ErrorReporter errors;
  private final Profiler profiler;
  private final Runnable passEnded;
  private final Consumer<Hook> runner = this::run;

  /** Made on first use, as most loops have no hook. */
  private volatile List<Subscribers<Hook>> byPhase = List.of();

  private volatile boolean used;

  public Hooks(ErrorReporter errors, Profiler profiler, Runnable passEnded) {
    this.profiler = profiler;
    this.errors = errors;
    this.passEnded = passEnded;
  }

  public synchronized Subscription add(GamePhase phase, String name, Runnable action) {
    if (byPhase.isEmpty()) {
      byPhase = Stream.generate(Subscribers<Hook>::new).limit(PHASES).collect(Collectors.toList());
      used = true;
    }
    return byPhase.get(phase.ordinal()).add(new Hook(name, Origin.note(action, "action")));
  }

  /** Returns whether it has never had a hook. */
  boolean isUnused() {
    return !used;
  }

  void run(GamePhase phase) {
    if (used) {
      byPhase.get(phase.ordinal()).forEach(runner);
    }
  }

  private void run(Hook hook) {
    int depth = profiler.begin();
    try {
      hook.action().run();
    } catch (Throwable failure) {
      String name = Text.quote(hook.name()) + " (" + hook.action().getClass().getName() + ")";
      errors.report(new ErrorSource(hook.action(), name, null), "hook", failure);
    }
    if (depth != Profiler.OFF) {
      profiler.end(depth, TimedCall.Kind.HOOK, hook.action().getClass(), hook.name(), null);
    }
    passEnded.run();
  }

  void clear() {
    byPhase.forEach(Subscribers::clear);
  }
}
