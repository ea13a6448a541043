package io.gameloop.internal.loop;

import static java.util.Objects.requireNonNull;

import io.gameloop.IGameLoop;
import io.gameloop.IGameRegistry;
import io.gameloop.diagnostics.LoopSnapshot;
import io.gameloop.diagnostics.LoopStats;
import io.gameloop.internal.channel.Channels;
import io.gameloop.internal.channel.FixedSteps;
import io.gameloop.internal.channel.FrameProgress;
import io.gameloop.internal.coroutine.Coroutines;
import io.gameloop.internal.element.CatchUp;
import io.gameloop.internal.element.CloseTimeout;
import io.gameloop.internal.element.Conditions;
import io.gameloop.internal.element.Element;
import io.gameloop.internal.element.ElementRegistry;
import io.gameloop.internal.element.GameStatus;
import io.gameloop.internal.element.ListeningElement;
import io.gameloop.internal.element.Readiness;
import io.gameloop.internal.element.Removals;
import io.gameloop.internal.element.Scopes;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.error.Log;
import io.gameloop.internal.inspect.Explainer;
import io.gameloop.internal.inspect.Page;
import io.gameloop.internal.inspect.SnapshotReader;
import io.gameloop.internal.inspect.Stats;
import io.gameloop.internal.lifecycle.BetweenPasses;
import io.gameloop.internal.lifecycle.QueueRunner;
import io.gameloop.internal.lifecycle.Shutdown;
import io.gameloop.internal.lifecycle.Transitions;
import io.gameloop.internal.message.Commands;
import io.gameloop.internal.message.Events;
import io.gameloop.internal.message.Tasks;
import io.gameloop.internal.monitor.FrameMonitor;
import io.gameloop.internal.monitor.Profiler;
import io.gameloop.internal.order.ElementOrder;
import io.gameloop.internal.save.SaveContext;
import io.gameloop.internal.save.Saves;
import io.gameloop.internal.save.Tools;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.sequence.Activity;
import io.gameloop.internal.sequence.DeferredWork;
import io.gameloop.internal.sequence.ListenerCalls;
import io.gameloop.internal.sequence.SequenceQueue;
import io.gameloop.internal.startup.Startup;
import io.gameloop.internal.thread.LoopThread;
import io.gameloop.internal.tick.CallLists;
import io.gameloop.internal.tick.ElementCalls;
import io.gameloop.internal.timer.Scheduler;
import io.gameloop.tools.LoopTools;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes the parts of one loop, and gives each the others that it uses. Only the public classes in
 * the packages above read these fields; no part refers to this class.
 */
public final class LoopParts {
  /** Lets tests shorten the 5 s after which a wait is warned of. */
  private static final String SLOW_WAIT_PROPERTY = "io.gameloop.patienceMillis";

  private static volatile Function<IGameRegistry, @Nullable LoopParts> accessor = other -> null;

  public final IGameLoop loop;
  public final Settings settings;
  public final Log log;
  public final ErrorReporter errors;
  public final LoopThread thread;
  public final Channels channels;
  public final FixedSteps fixedSteps;
  public final FrameMonitor monitor;
  public final Profiler profiler;
  public final ElementOrder order;
  public final GameStatus game;
  public final DeferredWork deferred;
  public final ListenerCalls listeners;
  public final SequenceQueue sceneChanges;
  public final ElementRegistry elements;
  public final Scopes scopes;
  public final Transitions transitions;
  public final Commands commands;
  public final Shutdown shutdown;
  public final Hooks hooks;
  public final Frame frame;
  public final PausedStepper stepper;
  public final FrameSource frameSource;
  public final LoopTools tools;
  public final Controls controls;
  public final Scope root;

  private final SequenceQueue transitionQueue;
  private final Events events;
  private final CloseTimeout closeTimeout;
  private final Scope.Context scopeContext;
  private Startup.@Nullable Factory engine;

  public LoopParts(IGameLoop loop, Settings settings) {
    this.loop = loop;
    this.settings = settings;
    String name = settings.name();
    long step = settings.stepNanos();
    long slowWait = TimeUnit.MILLISECONDS.toNanos(Long.getLong(SLOW_WAIT_PROPERTY, 5000));
    log = new Log(name, settings.logger(), settings.debug());
    errors = new ErrorReporter(log, settings.throwOnErrors());
    thread = new LoopThread(loop, log, settings.queueCapacity(), slowWait);
    profiler = new Profiler(name, settings.clock(), settings.debug());
    monitor = new FrameMonitor(profiler, settings.clock(), step, errors);

    // Time, and what is called as it passes.
    channels = new Channels(new FrameProgress(), step);
    fixedSteps = new FixedSteps(channels, step, settings.maxFixedSteps(), log);
    order = new ElementOrder(settings.order(), this::orderedElements);
    CallLists lists =
        new CallLists(
            order,
            channels,
            thread,
            errors,
            profiler,
            monitor::framesStarted,
            settings.budgetNanos(),
            settings.clock());
    Scheduler scheduler = new Scheduler(channels, thread, errors, profiler);
    Coroutines coroutines = new Coroutines(scheduler, thread, name, settings.maxScripts());

    // Work that takes several steps.
    deferred = new DeferredWork(errors);
    listeners = new ListenerCalls(thread, coroutines, channels, log, profiler);
    transitionQueue = newQueue(Activity.TRANSITION, "transition");
    sceneChanges = newQueue(Activity.SCENE_CHANGE, "scene change");

    // Elements and scopes.
    game = new GameStatus(channels, errors, profiler);
    Readiness readiness = new Readiness(thread);
    CatchUp catchUp = new CatchUp(game, transitionQueue, deferred, order, readiness, this::remove);
    Removals removals = new Removals(game, deferred, order, catchUp, errors);
    ListeningElement.Context listening =
        new ListeningElement.Context(thread, game, listeners, errors, this::newScope);
    Conditions conditions = new Conditions(lists, game, channels.progress(), errors);
    elements =
        new ElementRegistry(listening, lists, order, conditions, catchUp, removals, readiness);
    closeTimeout = new CloseTimeout(settings.closeTimeoutNanos(), thread.workSignal(), log);
    scopes = new Scopes(thread, errors, game, elements, catchUp, removals, readiness, closeTimeout);
    ScopeNode rootNode = new ScopeNode(channels);

    // The queue, transitions and the close.
    Tasks tasks = new Tasks(thread, errors, profiler);
    events = new Events(thread, order, errors, profiler);
    commands = new Commands(thread, game, elements, errors, loop::add);
    BetweenPasses betweenPasses =
        new BetweenPasses(deferred, sceneChanges, removals, transitionQueue, catchUp, errors);
    QueueRunner queue = new QueueRunner(thread, betweenPasses, commands, tasks);
    SaveContext saved =
        new SaveContext(
            thread,
            errors,
            game,
            channels,
            fixedSteps,
            monitor,
            profiler,
            order,
            scheduler,
            elements,
            catchUp,
            removals,
            transitionQueue,
            sceneChanges,
            deferred,
            listeners,
            commands,
            events,
            tasks,
            rootNode);
    Saves saves = new Saves(saved, betweenPasses);
    transitions =
        new Transitions(
            transitionQueue, game, elements, catchUp, channels, errors, deferred, profiler, saves);
    shutdown =
        new Shutdown(
            thread,
            errors,
            game,
            deferred,
            transitions,
            elements,
            catchUp,
            removals,
            scopes,
            rootNode,
            closeTimeout,
            queue,
            this::release);

    // Frames.

    LongConsumer checkWaits = this::checkWaits;
    hooks = new Hooks(errors, profiler, betweenPasses);
    frame =
        new Frame(
            monitor,
            profiler,
            errors,
            channels,
            fixedSteps,
            lists,
            conditions,
            scheduler,
            hooks,
            queue,
            deferred,
            checkWaits,
            betweenPasses);
    stepper = new PausedStepper(thread, game);
    LoopRunner runner =
        new LoopRunner(
            frame,
            stepper,
            queue,
            betweenPasses,
            deferred,
            listeners,
            checkWaits,
            shutdown,
            saves,
            game,
            thread,
            step,
            errors);
    thread.setDrainer(runner);
    frameSource =
        new FrameSource(
            new AdapterConnection.Context(
                settings, thread, runner, shutdown, monitor.droppedFrames(), errors),
            game);

    tools = new Tools(saved, loop, saves, frameSource, shutdown, settings.budgetNanos() > 0);
    controls = new Controls(thread, channels, game, deferred);

    scopeContext =
        new Scope.Context(
            loop,
            thread,
            elements,
            scopes,
            readiness,
            scheduler,
            coroutines,
            tasks,
            events,
            commands,
            frameSource);
    root = newScope(rootNode);
  }

  /** Called by {@code GameLoop}'s static initializer, and so before any loop exists. */
  public static void setAccessor(Function<IGameRegistry, @Nullable LoopParts> fromLoop) {
    accessor = fromLoop;
  }

  /**
   * Returns the parts of a loop, or of the loop that a scope belongs to.
   *
   * @throws IllegalArgumentException if it is neither, as a mock is not
   */
  public static LoopParts of(IGameRegistry registry) {
    requireNonNull(registry, "registry");
    LoopParts parts = accessor.apply(registry instanceof Scope scope ? scope.loop() : registry);
    if (parts == null) {
      throw new IllegalArgumentException(
          registry.getClass().getName() + " is neither a GameLoop nor one of its scopes");
    }
    return parts;
  }

  /** Returns a scope as itself, and a loop as its root scope. */
  public static Scope scopeOf(IGameRegistry registry) {
    return registry instanceof Scope scope ? scope : of(registry).root;
  }

  /** Returns the loop's scenes and start-ups, which are made on first use. */
  public synchronized Startup.Factory engine(Function<LoopParts, Startup.Factory> create) {
    if (engine == null) {
      engine = create.apply(this);
    }
    return engine;
  }

  public Explainer newExplainer() {
    return new Explainer(
        thread, game, elements, transitionQueue, channels, monitor, settings.budgetNanos());
  }

  public LoopStats stats() {
    return Stats.read(
        settings.name(),
        thread,
        game,
        monitor,
        fixedSteps,
        errors,
        commands,
        elements,
        root.node());
  }

  public LoopSnapshot snapshot(Page page) {
    return new SnapshotReader(
            game,
            elements,
            transitionQueue,
            shutdown,
            events,
            channels,
            profiler,
            root.node(),
            newExplainer(),
            page)
        .take(thread, this::stats);
  }

  private SequenceQueue newQueue(Activity activity, String what) {
    return new SequenceQueue(thread, deferred, errors, activity, what);
  }

  // Earlier parts call these, which need later ones.

  private Scope newScope(ScopeNode node) {
    return new Scope(scopeContext, node);
  }

  private Stream<ElementCalls> orderedElements() {
    return elements.all().stream().map(Element::calls);
  }

  private void remove(Element element) {
    elements.removeNow(element);
  }

  private void checkWaits(long frameNanos) {
    listeners.warnOfSlowWork(frameNanos);
    closeTimeout.check();
  }

  private void release() {
    frameSource.disconnect();
    hooks.clear();
    commands.dropHeld();
    monitor.overrunListeners().clear();
    errors.listeners().clear();
  }
}
