package io.gameloop.runtime;

import static java.util.Objects.requireNonNull;

import io.gameloop.ElementHandle;
import io.gameloop.GameLoopError;
import io.gameloop.GamePhase;
import io.gameloop.GameScope;
import io.gameloop.GameState;
import io.gameloop.IGameClosingListener;
import io.gameloop.IGameElement;
import io.gameloop.IGameLoop;
import io.gameloop.ManualScope;
import io.gameloop.PauseReason;
import io.gameloop.Registration;
import io.gameloop.Subscription;
import io.gameloop.TimerHandle;
import io.gameloop.coroutine.CoroutineHandle;
import io.gameloop.coroutine.Routine;
import io.gameloop.diagnostics.FrameOverrun;
import io.gameloop.diagnostics.FrameTrace;
import io.gameloop.diagnostics.LoopSnapshot;
import io.gameloop.diagnostics.LoopStats;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.internal.channel.Channel;
import io.gameloop.internal.clock.Nanos;
import io.gameloop.internal.error.Checks;
import io.gameloop.internal.error.Text;
import io.gameloop.internal.inspect.Page;
import io.gameloop.internal.loop.LoopParts;
import io.gameloop.internal.loop.Settings;
import io.gameloop.internal.monitor.Origin;
import io.gameloop.internal.thread.LoopLock;
import io.gameloop.tools.LoopTools;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The loop. Systems see it as {@link IGameLoop}; its owner also gives it frames and closes it.
 *
 * <pre>{@code
 * try (GameLoop loop = new GameLoop()) {
 *   loop.register(new Physics()).gameplay().add();
 *   loop.setUpdateAdapter(FixedRateAdapter.hz(60));
 *   loop.startAsync();
 *   loop.whenDestroyed().join();
 * }
 * }</pre>
 *
 * <p>Any thread may call any method; {@link io.gameloop} says when a call takes effect. A new loop
 * has no thread and no frames until it is given an adapter or driven by hand.
 */
public final class GameLoop implements IGameLoop, AutoCloseable {
  static {
    LoopParts.setAccessor(registry -> registry instanceof GameLoop loop ? loop.parts : null);
  }

  private final GameLoopConfig config;
  private final LoopParts parts;

  /** Makes a loop with the {@linkplain GameLoopConfig#defaults default} configuration. */
  public GameLoop() {
    this(GameLoopConfig.defaults());
  }

  /**
   * Makes a loop, in {@link GameState#OFF}.
   *
   * @param config its configuration
   */
  public GameLoop(GameLoopConfig config) {
    this.config = requireNonNull(config, "config");
    this.parts =
        new LoopParts(
            this,
            new Settings(
                config.getName(),
                Math.min(Nanos.of(config.getFixedTimestep()), Nanos.LONGEST_FRAME),
                config.getMaxFixedStepsPerFrame(),
                config.getOrder(),
                config.isThrowOnErrors(),
                Nanos.of(config.getTickBudget()),
                config.getTimeProvider(),
                config.getLogger(),
                Nanos.of(config.getCloseTimeout()),
                config.getQueueCapacity(),
                config.getMaxScripts(),
                config.isDebug()));
  }

  /** {@return the loop whose callback this thread is in; the innermost, if there are several} */
  public static Optional<IGameLoop> active() {
    return LoopLock.active();
  }

  /** {@return the configuration that it was made with} */
  public GameLoopConfig getConfig() {
    return config;
  }

  // Frames and closing

  /**
   * Disconnects the previous adapter and connects this one, at once. Their frames never overlap. If
   * the adapter fails to initialize, that is thrown here and the loop has none. After close this
   * does nothing.
   *
   * @param adapter what supplies frames, or {@link IUpdateAdapter#MANUAL} to supply them by hand
   */
  public void setUpdateAdapter(IUpdateAdapter adapter) {
    parts.frameSource.connect(requireNonNull(adapter, "adapter"));
  }

  /**
   * Runs one frame on this thread, which becomes the loop thread: first what is queued, then each
   * {@link GamePhase}. Once warm it allocates nothing. After close it does nothing.
   *
   * <p>A callback's failure is reported and the frame goes on, unless it is an {@link
   * OutOfMemoryError} or {@linkplain GameLoopConfig#withThrowOnErrors errors are thrown}.
   *
   * @param deltaNanos the time that the frame stands for, in nanoseconds
   * @throws IllegalArgumentException if the delta is negative
   * @throws IllegalStateException in a callback of this loop, during another thread's frame, or
   *     under an adapter
   */
  public void frame(long deltaNanos) {
    Checks.notNegative(deltaNanos, "deltaNanos");
    parts.frameSource.frames("frame", 1, deltaNanos);
  }

  /**
   * Runs {@linkplain #frame frames} of one fixed timestep each.
   *
   * @param frames how many
   * @throws IllegalArgumentException if the number is negative
   * @throws IllegalStateException where {@link #frame} would throw it
   */
  public void step(int frames) {
    Checks.notNegative(frames, "frames");
    parts.frameSource.frames("step", frames, parts.settings.stepNanos());
  }

  /**
   * Runs what is queued and lets new elements catch up, without a frame. This thread becomes the
   * loop thread. After close it does nothing.
   *
   * @throws IllegalStateException where {@link #frame} would throw it
   */
  public void drain() {
    parts.frameSource.drain();
  }

  /**
   * {@return a future that completes when the loop is destroyed, or fails with what left a frame
   * under an adapter and so destroyed it}
   */
  public CompletableFuture<Void> whenDestroyed() {
    return parts.shutdown.whenDestroyed();
  }

  /**
   * Destroys the loop. In a started game it first calls the {@linkplain IGameClosingListener
   * closing listeners}, and the game goes on while their work runs. Then it cancels queued
   * transitions and a running init or start, and runs the tasks that it has accepted. Then elements
   * hear stop and destroy, in reverse order; stop work is awaited up to the {@linkplain
   * GameLoopConfig#withCloseTimeout close timeout}. This is final, and a second call does nothing
   * more.
   *
   * @return completes when the loop is destroyed; cancelling it does not stop that
   */
  public CompletableFuture<Void> closeAsync() {
    return parts.shutdown.closeAsync();
  }

  /**
   * Calls {@link #closeAsync} and waits for it, except inside any loop's callback. A frame in
   * progress finishes first. This thread runs the listeners itself if there is no adapter, if the
   * loop thread is inside {@code System.exit}, or if that thread is idle when the close timeout
   * ends. If it is stuck, this logs its stack and returns.
   */
  @Override
  public void close() {
    parts.frameSource.awaitClose(closeAsync());
  }

  /**
   * {@return what tools need to save, restore, record and replay this loop; it is not for games}
   */
  public LoopTools tools() {
    return parts.tools;
  }

  // Diagnostics

  /**
   * Takes a snapshot of the whole loop. From another thread it waits for the frame in progress, for
   * up to a second, and holds up the next while it reads. That takes time in proportion to the
   * loop's elements and timers, so a tool that polls a large loop should ask for one page.
   *
   * @return an immutable value
   */
  public LoopSnapshot snapshot() {
    return parts.snapshot(Page.ALL);
  }

  /**
   * Takes a {@linkplain #snapshot() snapshot} that lists one page each of elements, timers and
   * coroutines.
   *
   * @param filter what a row's class, channel or scope must contain, in any letter case; {@code ""}
   *     for all
   * @param offset the number of matching rows to pass over, in each list
   * @param limit the most rows in each list
   * @return an immutable value
   * @throws IllegalArgumentException if the offset or the limit is negative
   */
  public LoopSnapshot snapshot(String filter, int offset, int limit) {
    return parts.snapshot(new Page(filter, offset, limit));
  }

  /** {@return the loop's counters, read without waiting for it or holding it up} */
  public LoopStats stats() {
    return parts.stats();
  }

  /**
   * Advances a paused game by some frames of one fixed timestep each, as if it were playing. No
   * listener hears a resume or a pause, and a paused channel stays paused. The frames run back to
   * back on the loop thread, after any frame in progress. In any other state this does nothing.
   *
   * @param frames how many
   * @return completes when they have run, or the game is no longer paused
   * @throws IllegalArgumentException if the number is negative
   */
  public CompletableFuture<Void> stepPaused(int frames) {
    Checks.notNegative(frames, "frames");
    return parts.stepper.request(frames);
  }

  /**
   * Switches the timing of each system, timer, coroutine and other callback, from the next frame.
   * It reads the clock once or twice for each call, and costs nothing when off.
   *
   * @param on at first, what {@link GameLoopConfig#isDebug} says
   */
  public void setSystemTiming(boolean on) {
    parts.profiler.setTiming(on);
  }

  /** {@return whether each system is timed} */
  public boolean isSystemTiming() {
    return parts.profiler.isTiming();
  }

  /**
   * Returns the traces that the loop still has of a range of frames. While timing is on it keeps
   * the latest 256 frames, as far as they have no more than about 500,000 calls together, and the
   * {@linkplain LoopSnapshot#worstFrames worst frames}. From another thread this waits as {@link
   * #snapshot()} does, and returns nothing if the loop is stuck.
   *
   * @param first the {@linkplain FrameTrace#number number} of the first frame that is wanted
   * @param last the number of the last one
   * @return immutable traces, oldest first
   */
  public List<FrameTrace> frameTraces(long first, long last) {
    return parts.thread.inspect(() -> parts.profiler.traces(first, last), holder -> List.of());
  }

  /**
   * Listens for frames whose work takes longer than their delta and than the fixed timestep.
   *
   * @param listener called on the loop thread at the end of such a frame
   * @return closing it ends the calls
   */
  public Subscription onOverrun(Consumer<FrameOverrun> listener) {
    return parts.monitor.overrunListeners().add(Origin.note(listener, "listener"));
  }

  @Override
  public String explain(IGameElement element) {
    return parts.newExplainer().explain(requireNonNull(element, "element"));
  }

  // IGameLoop

  @Override
  public void setTimeScale(float scale) {
    parts.controls.setTimeScale(scale);
  }

  @Override
  public float getTimeScale() {
    return parts.channels.scale();
  }

  @Override
  public long getFrameIndex() {
    return parts.monitor.frameIndex();
  }

  @Override
  public long getFixedStepIndex() {
    return parts.fixedSteps.index();
  }

  @Override
  public Optional<GamePhase> getCurrentPhase() {
    return parts.frame.currentPhase();
  }

  @Override
  public boolean isLoopThread() {
    return parts.thread.isLoopThread();
  }

  @Override
  public Subscription hook(GamePhase phase, String name, Runnable action) {
    return parts.hooks.add(
        requireNonNull(phase, "phase"),
        requireNonNull(name, "name"),
        requireNonNull(action, "action"));
  }

  @Override
  public Subscription onError(Consumer<GameLoopError> listener) {
    return parts.errors.listeners().add(requireNonNull(listener, "listener"));
  }

  @Override
  public boolean send(Object command) {
    return parts.commands.send(requireNonNull(command, "command"));
  }

  // IGameManager

  @Override
  public GameState getState() {
    return parts.game.state();
  }

  @Override
  public boolean isInitialized() {
    return parts.game.isInitialized();
  }

  @Override
  public Set<PauseReason> getPauseReasons() {
    return parts.game.pauseReasons();
  }

  @Override
  public CompletableFuture<Void> initializeAsync() {
    return parts.transitions.initialize();
  }

  @Override
  public CompletableFuture<Void> startAsync() {
    return parts.transitions.start();
  }

  @Override
  public CompletableFuture<Void> stopAsync() {
    return parts.transitions.stop();
  }

  @Override
  public CompletableFuture<Void> restartAsync() {
    return parts.transitions.restart();
  }

  @Override
  public CompletableFuture<Void> pauseAsync() {
    return pauseFor(PauseReason.MANUAL);
  }

  @Override
  public CompletableFuture<Void> resumeAsync() {
    return resumeFor(PauseReason.MANUAL);
  }

  @Override
  public CompletableFuture<Void> resumeAllAsync() {
    return parts.transitions.resumeAll();
  }

  @Override
  public CompletableFuture<Void> pauseFor(PauseReason reason) {
    return parts.transitions.pause(requireNonNull(reason, "reason"));
  }

  @Override
  public CompletableFuture<Void> resumeFor(PauseReason reason) {
    return parts.transitions.resume(requireNonNull(reason, "reason"));
  }

  @Override
  public Subscription onStateChanged(Consumer<GameState> listener) {
    return parts.game.stateListeners().add(Origin.note(listener, "listener"));
  }

  @Override
  public String getSubState() {
    return parts.game.subState();
  }

  @Override
  public void setSubState(String subState) {
    parts.controls.setSubState(requireNonNull(subState, "subState"));
  }

  @Override
  public Subscription onSubStateChanged(Consumer<String> listener) {
    return parts.game.subStateListeners().add(Origin.note(listener, "listener"));
  }

  // IGameChannels

  @Override
  public CompletableFuture<Void> pauseChannelAsync(String channel) {
    return parts.transitions.setChannelPaused(Checks.channel(channel), true);
  }

  @Override
  public CompletableFuture<Void> resumeChannelAsync(String channel) {
    return parts.transitions.setChannelPaused(Checks.channel(channel), false);
  }

  @Override
  public GameState getChannelState(String channel) {
    return parts.game.stateOf(find(channel));
  }

  @Override
  public void setChannelTimeScale(String channel, float scale) {
    parts.controls.setChannelTimeScale(Checks.channel(channel), scale);
  }

  @Override
  public float getChannelTimeScale(String channel) {
    return find(channel).scale();
  }

  @Override
  public void setChannelTickWhenPaused(String channel, boolean tick) {
    parts.controls.setChannelTickWhenPaused(Checks.channel(channel), tick);
  }

  @Override
  public void setChannelUnscaled(String channel, boolean unscaled) {
    parts.controls.setChannelUnscaled(Checks.channel(channel), unscaled);
  }

  @Override
  public void setChannelFixed(String channel, boolean fixed) {
    parts.controls.setChannelFixed(Checks.channel(channel), fixed);
  }

  @Override
  public long getChannelTimeNanos(String channel) {
    return parts.channels.timeNanos(Checks.channel(channel));
  }

  @Override
  public float getInterpolationAlpha(String channel) {
    return find(channel).alpha();
  }

  @Override
  public Subscription onChannelStateChanged(BiConsumer<String, GameState> listener) {
    return parts.game.channelListeners().add(Origin.note(listener, "listener"));
  }

  // IGameRegistry

  @Override
  public ElementHandle add(IGameElement element) {
    return parts.root.add(element);
  }

  @Override
  public ElementHandle add(IGameElement element, String channel) {
    return parts.root.add(element, channel);
  }

  @Override
  public ElementHandle add(IGameElement element, String channel, int priority) {
    return parts.root.add(element, channel, priority);
  }

  @Override
  @CheckReturnValue
  public Registration register(IGameElement element) {
    return parts.root.register(element);
  }

  @Override
  public void remove(ElementHandle handle) {
    parts.root.remove(handle);
  }

  @Override
  public void remove(IGameElement element) {
    parts.root.remove(element);
  }

  @Override
  public boolean contains(IGameElement element) {
    return parts.root.contains(element);
  }

  @Override
  public GameScope openScope(String name) {
    return parts.root.openScope(name);
  }

  @Override
  public ManualScope openManualScope(String name) {
    return parts.root.openManualScope(name);
  }

  // IGameEvents

  @Override
  public void publish(Object event) {
    parts.root.publish(event);
  }

  @Override
  public <E> Subscription subscribe(Class<E> type, Consumer<? super E> listener) {
    return parts.root.subscribe(type, listener);
  }

  // IGameScheduler

  @Override
  public TimerHandle once(Duration delay, Runnable action) {
    return parts.root.once(delay, action);
  }

  @Override
  public TimerHandle once(Duration delay, Runnable action, String channel) {
    return parts.root.once(delay, action, channel);
  }

  @Override
  public TimerHandle every(Duration interval, Runnable action) {
    return parts.root.every(interval, action);
  }

  @Override
  public TimerHandle every(Duration interval, Runnable action, String channel) {
    return parts.root.every(interval, action, channel);
  }

  @Override
  public TimerHandle sendAfter(Duration delay, Object command) {
    return parts.root.sendAfter(delay, command);
  }

  @Override
  public TimerHandle sendAfter(Duration delay, Object command, String channel) {
    return parts.root.sendAfter(delay, command, channel);
  }

  @Override
  public TimerHandle sendEvery(Duration interval, Object command) {
    return parts.root.sendEvery(interval, command);
  }

  @Override
  public TimerHandle sendEvery(Duration interval, Object command, String channel) {
    return parts.root.sendEvery(interval, command, channel);
  }

  @Override
  public CoroutineHandle startCoroutine(Routine routine) {
    return parts.root.startCoroutine(routine);
  }

  @Override
  public CoroutineHandle startCoroutine(Routine routine, String channel) {
    return parts.root.startCoroutine(routine, channel);
  }

  @Override
  public void cancel(TimerHandle handle) {
    parts.root.cancel(handle);
  }

  @Override
  public void cancelAll() {
    parts.root.cancelAll();
  }

  @Override
  public int getScheduledCount() {
    return parts.root.getScheduledCount();
  }

  @Override
  public void execute(Runnable task) {
    parts.root.execute(task);
  }

  @Override
  public <T extends @Nullable Object> CompletableFuture<T> call(Callable<T> task) {
    return parts.root.call(task);
  }

  @Override
  public String toString() {
    return "GameLoop " + Text.quote(config.getName()) + " (" + getState() + ")";
  }

  private Channel find(String channel) {
    return parts.channels.find(Checks.channel(channel));
  }
}
