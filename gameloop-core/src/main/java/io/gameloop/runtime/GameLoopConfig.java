package io.gameloop.runtime;

import io.gameloop.IGameLoopLogger;
import io.gameloop.internal.clock.Nanos;
import io.gameloop.internal.error.Checks;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/**
 * A loop's settings. It is immutable, so threads and loops may share one: begin with {@link
 * #defaults}, and each {@code with} method returns a changed copy.
 */
public final class GameLoopConfig {
  private static final double NANOS_PER_SECOND = 1e9;
  private static final Duration LONGEST = Duration.ofNanos(Long.MAX_VALUE);
  private static final GameLoopConfig DEFAULTS = new GameLoopConfig(new Values()).withFixedRate(60);

  private final Values values;

  private GameLoopConfig(Values values) {
    this.values = values;
  }

  /** {@return the settings of a loop that is given none} */
  public static GameLoopConfig defaults() {
    return DEFAULTS;
  }

  /**
   * Sets the {@linkplain #withFixedTimestep fixed timestep} as a rate. The step is rounded up to
   * whole nanoseconds, so that 60 steps at 60 Hz reach one second.
   *
   * @param hz steps a second; 60 by default
   * @return a changed copy
   * @throws IllegalArgumentException if it is not finite and above zero
   */
  @CheckReturnValue
  public GameLoopConfig withFixedRate(double hz) {
    require(hz > 0 && Double.isFinite(hz), "hz must be finite and above 0", hz);
    return withStep(Duration.ofNanos((long) Math.ceil(NANOS_PER_SECOND / hz)), hz);
  }

  /**
   * Sets the time that each fixed step simulates. It is also the frame period of an engine or
   * container that is given no adapter.
   *
   * @param step a sixtieth of a second by default
   * @return a changed copy
   * @throws IllegalArgumentException if it is not above zero
   */
  @CheckReturnValue
  public GameLoopConfig withFixedTimestep(Duration step) {
    Duration checked = notNegative(step, "step");
    require(!checked.isZero(), "step must be above 0", step);
    return withStep(checked, NANOS_PER_SECOND / checked.toNanos());
  }

  /** {@return the fixed steps a second} */
  public double getFixedRate() {
    return values.fixedRate;
  }

  /** {@return the time that each fixed step simulates} */
  public Duration getFixedTimestep() {
    return values.fixedTimestep;
  }

  /**
   * Caps the fixed steps of one frame, so that a slow frame cannot make the next one slower still.
   * Whole steps beyond the cap are dropped, counted and warned of. A loop's time scale above 1
   * multiplies the cap, up to a scale of 1,000.
   *
   * @param steps 5 by default
   * @return a changed copy
   * @throws IllegalArgumentException if it is not above zero
   */
  @CheckReturnValue
  public GameLoopConfig withMaxFixedStepsPerFrame(int steps) {
    require(steps > 0, "steps must be above 0", steps);
    return with(copy -> copy.maxFixedStepsPerFrame = steps);
  }

  /** {@return the most fixed steps that one frame runs} */
  public int getMaxFixedStepsPerFrame() {
    return values.maxFixedStepsPerFrame;
  }

  /**
   * Adds order rules: the elements of each type run before those of all later types, whatever their
   * priorities. The rules of earlier calls stay.
   *
   * @param types classes or interfaces, first to run first
   * @return a changed copy
   */
  @CheckReturnValue
  public GameLoopConfig withOrder(Class<?>... types) {
    for (Class<?> type : Objects.requireNonNull(types, "types")) {
      Objects.requireNonNull(type, "types holds null");
    }
    List<List<Class<?>>> order = new ArrayList<>(values.order);
    order.add(List.of(types));
    return with(copy -> copy.order = List.copyOf(order));
  }

  /** {@return an immutable list with the types of each call to {@link #withOrder}} */
  public List<List<Class<?>>> getOrder() {
    return values.order;
  }

  /**
   * Sets whether a callback's failure, besides being reported, leaves {@code frame} at once or
   * fails its transition's future. This suits tests that drive frames by hand, where the loop stays
   * usable. Under an adapter, what leaves a frame destroys the loop.
   *
   * @param rethrow false by default, so that one broken system does not end the game
   * @return a changed copy
   */
  @CheckReturnValue
  public GameLoopConfig withThrowOnErrors(boolean rethrow) {
    return with(copy -> copy.throwOnErrors = rethrow);
  }

  /** {@return whether a callback's failure is rethrown} */
  public boolean isThrowOnErrors() {
    return values.throwOnErrors;
  }

  /**
   * Ends each channel's TICK pass once it has spent this long. A skipped element keeps its delta
   * for its next tick, and the one that has waited longest runs regardless.
   *
   * @param budget real time; zero, the default, for none, since a budget makes runs differ
   * @return a changed copy
   * @throws IllegalArgumentException if it is negative
   */
  @CheckReturnValue
  public GameLoopConfig withTickBudget(Duration budget) {
    return with(copy -> copy.tickBudget = notNegative(budget, "budget"));
  }

  /** {@return the real time that each channel's TICK pass may take, or zero for no limit} */
  public Duration getTickBudget() {
    return values.tickBudget;
  }

  /**
   * Sets the clock that measures the tick budget and timings. Game time never comes from it, only
   * from the deltas of frames.
   *
   * @param nanoTime nanoseconds that never go back; {@link System#nanoTime} by default
   * @return a changed copy
   */
  @CheckReturnValue
  public GameLoopConfig withTimeProvider(LongSupplier nanoTime) {
    Objects.requireNonNull(nanoTime, "nanoTime");
    return with(copy -> copy.timeProvider = nanoTime);
  }

  /** {@return the clock, in nanoseconds, that measures the tick budget and timings} */
  public LongSupplier getTimeProvider() {
    return values.timeProvider;
  }

  /**
   * Sets where the log goes.
   *
   * @param logger by default one that writes to the {@link System.Logger} named {@code io.gameloop}
   * @return a changed copy
   */
  @CheckReturnValue
  public GameLoopConfig withLogger(IGameLoopLogger logger) {
    Objects.requireNonNull(logger, "logger");
    return with(copy -> copy.logger = logger);
  }

  /** {@return where the log goes} */
  public IGameLoopLogger getLogger() {
    return values.logger;
  }

  /**
   * Sets how long closing waits for the work of stop listeners, and for a frame in progress.
   *
   * @param timeout real time; 10 seconds by default
   * @return a changed copy
   * @throws IllegalArgumentException if it is negative
   */
  @CheckReturnValue
  public GameLoopConfig withCloseTimeout(Duration timeout) {
    return with(copy -> copy.closeTimeout = notNegative(timeout, "timeout"));
  }

  /** {@return the real time that closing waits} */
  public Duration getCloseTimeout() {
    return values.closeTimeout;
  }

  /**
   * Sets how many tasks and commands may wait for a frame. Beyond it, {@code execute} and {@code
   * call} throw and {@code send} returns false, so a flood cannot fill the heap.
   *
   * @param tasks 65,536 by default
   * @return a changed copy
   * @throws IllegalArgumentException if it is not above zero
   */
  @CheckReturnValue
  public GameLoopConfig withQueueCapacity(int tasks) {
    require(tasks > 0, "tasks must be above 0", tasks);
    return with(copy -> copy.queueCapacity = tasks);
  }

  /** {@return how many tasks and commands may wait for a frame} */
  public int getQueueCapacity() {
    return values.queueCapacity;
  }

  /**
   * Sets how many scripts may be live at once, since each holds a thread. Starting one more fails.
   * Other routines have no limit.
   *
   * @param scripts 4,096 by default
   * @return a changed copy
   * @throws IllegalArgumentException if it is not above zero
   */
  @CheckReturnValue
  public GameLoopConfig withMaxScripts(int scripts) {
    require(scripts > 0, "scripts must be above 0", scripts);
    return with(copy -> copy.maxScripts = scripts);
  }

  /** {@return how many scripts may be live at once} */
  public int getMaxScripts() {
    return values.maxScripts;
  }

  /**
   * Sets whether an engine or a container starts the game, or only initializes it, as for a title
   * screen. A bare loop never starts by itself.
   *
   * @param start true by default
   * @return a changed copy
   */
  @CheckReturnValue
  public GameLoopConfig withAutoStart(boolean start) {
    return with(copy -> copy.autoStart = start);
  }

  /** {@return whether an engine or a container starts the game} */
  public boolean isAutoStart() {
    return values.autoStart;
  }

  /**
   * Turns on the verbose log and the timing of each system.
   *
   * @param debug false by default, since timing reads the clock around every call
   * @return a changed copy
   */
  @CheckReturnValue
  public GameLoopConfig withDebug(boolean debug) {
    return with(copy -> copy.debug = debug);
  }

  /** {@return whether the verbose log and the timing of each system are on} */
  public boolean isDebug() {
    return values.debug;
  }

  /**
   * Names the loop in thread names, logs and tools.
   *
   * @param name "game" by default
   * @return a changed copy
   * @throws IllegalArgumentException if it is blank
   */
  @CheckReturnValue
  public GameLoopConfig withName(String name) {
    Objects.requireNonNull(name, "name");
    require(!Checks.isBlank(name), "name must not be blank", '"' + name + '"');
    return with(copy -> copy.name = name);
  }

  /** {@return the loop's name} */
  public String getName() {
    return values.name;
  }

  private GameLoopConfig withStep(Duration step, double hz) {
    return with(
        copy -> {
          copy.fixedTimestep = step;
          copy.fixedRate = hz;
        });
  }

  private GameLoopConfig with(Consumer<Values> change) {
    Values copy = values.clone();
    change.accept(copy);
    return new GameLoopConfig(copy);
  }

  /** Saturates, so that {@code toNanos()} is safe on every duration that a getter returns. */
  private static Duration notNegative(Duration duration, String name) {
    Objects.requireNonNull(duration, name);
    require(!duration.isNegative(), name + " must not be negative", duration);
    return duration.compareTo(LONGEST) > 0 ? LONGEST : duration;
  }

  private static void require(boolean holds, String rule, Object value) {
    if (!holds) {
      throw new IllegalArgumentException(rule + ", but was " + value);
    }
  }

  /** Never changed once a config holds it; that final field publishes it safely. */
  private static final class Values implements Cloneable {
    Duration fixedTimestep = Duration.ZERO;
    double fixedRate;
    int maxFixedStepsPerFrame = 5;
    List<List<Class<?>>> order = List.of();
    boolean throwOnErrors;
    Duration tickBudget = Duration.ZERO;
    LongSupplier timeProvider = Nanos.SYSTEM_CLOCK;
    IGameLoopLogger logger = DefaultLogger.INSTANCE;
    Duration closeTimeout = Duration.ofSeconds(10);
    int queueCapacity = 65_536;
    int maxScripts = 4_096;
    boolean autoStart = true;
    boolean debug;
    String name = "game";

    @Override
    public Values clone() {
      try {
        return (Values) super.clone();
      } catch (CloneNotSupportedException e) {
        throw new AssertionError(e);
      }
    }
  }
}
