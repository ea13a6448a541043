package io.gameloop.internal.loop;

import static java.util.Objects.requireNonNull;

import io.gameloop.ElementHandle;
import io.gameloop.GameScope;
import io.gameloop.IGameElement;
import io.gameloop.IGameLoop;
import io.gameloop.ManualScope;
import io.gameloop.Registration;
import io.gameloop.Subscription;
import io.gameloop.TimerHandle;
import io.gameloop.coroutine.CoroutineHandle;
import io.gameloop.coroutine.Routine;
import io.gameloop.internal.coroutine.Coroutines;
import io.gameloop.internal.element.Element;
import io.gameloop.internal.element.ElementRegistration;
import io.gameloop.internal.element.ElementRegistry;
import io.gameloop.internal.element.Readiness;
import io.gameloop.internal.element.Scopes;
import io.gameloop.internal.message.Commands;
import io.gameloop.internal.message.Events;
import io.gameloop.internal.message.Tasks;
import io.gameloop.internal.scope.ManualSchedule;
import io.gameloop.internal.scope.Restriction;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.thread.LoopThread;
import io.gameloop.internal.timer.Scheduler;
import io.gameloop.internal.timer.Timer;
import io.gameloop.tools.ExternalCoroutine;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Implements {@link GameScope} by delegation. The loop's own registry and scheduler are a scope.
 */
public class Scope implements GameScope {
  /** What all scopes of a loop delegate to. */
  record Context(
      IGameLoop loop,
      LoopThread thread,
      ElementRegistry elements,
      Scopes scopes,
      Readiness readiness,
      Scheduler scheduler,
      Coroutines coroutines,
      Tasks tasks,
      Events events,
      Commands commands,
      FrameSource frameSource) {}

  private final Context context;
  private final ScopeNode node;

  Scope(Context context, ScopeNode node) {
    this.context = context;
    this.node = node;
  }

  public ScopeNode node() {
    return node;
  }

  IGameLoop loop() {
    return context.loop();
  }

  @Override
  public ElementHandle add(IGameElement element) {
    return register(element).add();
  }

  @Override
  public ElementHandle add(IGameElement element, String channel) {
    return register(element).channel(channel).add();
  }

  @Override
  public ElementHandle add(IGameElement element, String channel, int priority) {
    return register(element).channel(channel).priority(priority).add();
  }

  @Override
  public Registration register(IGameElement element) {
    requireNonNull(element, "element");
    return new ElementRegistration(context.elements(), node, element, element.getClass());
  }

  @Override
  public void remove(ElementHandle handle) {
    context.elements().remove(requireNonNull(handle, "handle"));
  }

  @Override
  public void remove(IGameElement element) {
    context.elements().remove(requireNonNull(element, "element"));
  }

  @Override
  public boolean contains(IGameElement element) {
    Element found = context.elements().find(requireNonNull(element, "element"));
    return found != null && found.scope().isWithin(node);
  }

  @Override
  public Scope openScope(String name) {
    return open(new ScopeNode(node, name));
  }

  @Override
  public ManualScope openManualScope(String name) {
    ManualSchedule schedule = new ManualSchedule();
    ScopeNode child = context.scopes().open(new ScopeNode(node, name).asManual(schedule));
    return new Manual(context, child, schedule);
  }

  /** Opens a child scope that has just been made. */
  public Scope open(ScopeNode child) {
    return new Scope(context, context.scopes().open(child));
  }

  @Override
  public TimerHandle once(Duration delay, Runnable action) {
    return once(delay, action, node.channel());
  }

  @Override
  public TimerHandle once(Duration delay, Runnable action, String channel) {
    return Timer.once(context.scheduler(), node, delay, action, channel);
  }

  @Override
  public TimerHandle every(Duration interval, Runnable action) {
    return every(interval, action, node.channel());
  }

  @Override
  public TimerHandle every(Duration interval, Runnable action, String channel) {
    return Timer.every(context.scheduler(), node, interval, action, channel);
  }

  @Override
  public TimerHandle sendAfter(Duration delay, Object command) {
    return sendAfter(delay, command, node.channel());
  }

  @Override
  public TimerHandle sendAfter(Duration delay, Object command, String channel) {
    return once(delay, context.commands().timerAction(command), channel);
  }

  @Override
  public TimerHandle sendEvery(Duration interval, Object command) {
    return sendEvery(interval, command, node.channel());
  }

  @Override
  public TimerHandle sendEvery(Duration interval, Object command, String channel) {
    return every(interval, context.commands().timerAction(command), channel);
  }

  @Override
  public CoroutineHandle startCoroutine(Routine routine) {
    return startCoroutine(routine, node.channel());
  }

  @Override
  public CoroutineHandle startCoroutine(Routine routine, String channel) {
    return context.coroutines().start(node, routine, channel);
  }

  /** Implements {@code CoroutineTools.start}. */
  public ExternalCoroutine startExternal(
      @Nullable String channel, @Nullable String name, Class<?> code, Runnable onStop) {
    return context
        .coroutines()
        .startExternal(node, channel == null ? node.channel() : channel, name, code, onStop);
  }

  @Override
  public void cancel(TimerHandle handle) {
    if (requireNonNull(handle, "handle") instanceof Timer timer
        && timer.belongsTo(context.scheduler())) {
      timer.cancel();
    }
  }

  @Override
  public void cancelAll() {
    context.thread().submit("an outside cancelAll", node::cancelScheduled);
  }

  @Override
  public int getScheduledCount() {
    return node.scheduledCount();
  }

  @Override
  public void execute(Runnable task) {
    context.tasks().execute(node, requireNonNull(task, "task"));
  }

  @Override
  public <T extends @Nullable Object> CompletableFuture<T> call(Callable<T> task) {
    return context.tasks().call(node, requireNonNull(task, "task"));
  }

  @Override
  public void publish(Object event) {
    context.events().publish(node, requireNonNull(event, "event"));
  }

  @Override
  public <E> Subscription subscribe(Class<E> type, Consumer<? super E> listener) {
    return context.events().subscribe(node, type, listener);
  }

  @Override
  public CompletableFuture<Void> whenReady() {
    return context.readiness().whenReady(node);
  }

  @Override
  public void setEnabled(boolean enabled) {
    context
        .thread()
        .submit("an outside setEnabled", () -> node.set(Restriction.DISABLED, !enabled));
  }

  @Override
  public <T extends AutoCloseable> T own(T resource) {
    context.scopes().own(node, requireNonNull(resource, "resource"));
    return resource;
  }

  @Override
  public boolean isClosed() {
    return node.isClosed();
  }

  @Override
  public CompletableFuture<Void> closeAsync() {
    return context.scopes().closeAsync(node);
  }

  @Override
  public void close() {
    context.frameSource().awaitClose(closeAsync());
  }

  @Override
  public String toString() {
    return node.toString();
  }

  private static final class Manual extends Scope implements ManualScope {
    private final Scheduler scheduler;
    private final ManualSchedule schedule;

    /** Thousands of scopes may be asked in each frame, and this saves each a cache miss. */
    private ManualSchedule.@Nullable InChannel firstWaits;

    Manual(Context context, ScopeNode node, ManualSchedule schedule) {
      super(context, node);
      this.scheduler = context.scheduler();
      this.schedule = schedule;
    }

    @Override
    public void runDue() {
      if (!scheduler.isIdle(firstWaits)) {
        scheduler.runDue(schedule);
        firstWaits = schedule.first();
      }
    }
  }
}
