package io.gameloop.internal.kernel;

import io.gameloop.GameScope;
import io.gameloop.GameState;
import io.gameloop.IGameLoop;
import io.gameloop.Subscription;
import io.gameloop.internal.channel.Channels;
import io.gameloop.internal.channel.FixedSteps;
import io.gameloop.internal.coroutine.Coroutines;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.error.Log;
import io.gameloop.internal.lifecycle.Entry;
import io.gameloop.internal.lifecycle.Lifecycle;
import io.gameloop.internal.lifecycle.Surroundings;
import io.gameloop.internal.monitor.FrameMonitor;
import io.gameloop.internal.order.ElementOrder;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.thread.CloseWait;
import io.gameloop.internal.thread.LoopThread;
import io.gameloop.internal.tick.CallLists;
import io.gameloop.internal.tick.ElementCalls;
import io.gameloop.internal.timer.Scheduler;
import java.util.Collections;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The parts of one loop, wired together. */
public final class Kernel implements Surroundings {
  /** Lets tests shorten the 5 s after which a wait is warned of. */
  private static final String PATIENCE_PROPERTY = "io.gameloop.patienceMillis";

  public final IGameLoop loop;
  public final Settings settings;
  public final ErrorReporter errors;
  public final Frames frames;
  public final LoopThread thread;
  public final Channels channels;
  public final FixedSteps fixedSteps;
  public final FrameMonitor monitor;
  public final ElementOrder order;
  public final CallLists phases;
  public final Scheduler scheduler;
  public final Coroutines coroutines;
  public final Lifecycle lifecycle;
  public final Commands commands;
  public final Driver driver;
  public final Controls controls;
  public final Scope root;
  final QueueRunner queue;
  final LoopInternals internals;

  @SuppressWarnings("NullAway") // The parts that are given "this" keep it, and read nothing yet.
  public Kernel(IGameLoop loop, Settings settings) {
    this.loop = loop;
    this.settings = settings;
    Log log = new Log(settings.name(), settings.logger(), settings.debug());
    long slowWaitNanos = TimeUnit.MILLISECONDS.toNanos(Long.getLong(PATIENCE_PROPERTY, 5000));
    long step = settings.stepNanos();
    errors = new ErrorReporter(log, settings.throwOnErrors());
    frames = new Frames(this, errors);
    thread = new LoopThread(loop, frames, log, settings.queueCapacity(), slowWaitNanos);
    channels = new Channels(step);
    fixedSteps = new FixedSteps(channels, step, settings.maxFixedSteps(), log);
    monitor = new FrameMonitor(settings.name(), settings.clock(), step, settings.debug(), errors);
    order = new ElementOrder(settings.order(), this::members);
    phases =
        new CallLists(
            order,
            channels,
            thread,
            errors,
            monitor::framesStarted,
            settings.budgetNanos(),
            settings.clock());
    scheduler = new Scheduler(channels, errors);
    coroutines = new Coroutines(scheduler, thread, settings.name(), settings.maxScripts());
    lifecycle = new Lifecycle(coroutines, order, phases, settings.closeTimeoutNanos(), this);
    commands = new Commands(this);
    queue = new QueueRunner(this);
    driver = new Driver(this);
    controls = new Controls(this);
    root = new Scope(this, lifecycle.root());
    internals = new LoopInternals(this);
  }

  private Stream<ElementCalls> members() {
    return lifecycle.roster().entries().stream().map(Entry::member);
  }

  public boolean isDestroyed() {
    return lifecycle.game().state() == GameState.DESTROYED;
  }

  /** The waiting half of every {@code close()}. */
  public void awaitClose(CompletableFuture<?> closed) {
    awaitClose(closed, System.nanoTime());
  }

  CloseWait newCloseWait(CompletableFuture<?> closed, long askedAt) {
    return new CloseWait(thread, closed, askedAt, settings.closeTimeoutNanos());
  }

  void awaitClose(CompletableFuture<?> closed, long askedAt) {
    CloseWait.awaitAll(Collections.singletonList(newCloseWait(closed, askedAt)));
    if (isDestroyed()) {
      driver.awaitOwnThread();
    }
  }

  @Override
  public GameScope scopeOf(ScopeNode owner) {
    return new Scope(this, owner);
  }

  @Override
  public boolean runQueued(long end) {
    return queue.runNext(end);
  }

  @Override
  public Subscription recordTransition(String name) {
    return monitor.recordTransition(name);
  }

  @Override
  public void destroyed() {
    driver.disconnect();
    frames.dropHooks();
    commands.dropHeld();
    monitor.overrunListeners().clear();
    errors.listeners().clear();
  }
}
