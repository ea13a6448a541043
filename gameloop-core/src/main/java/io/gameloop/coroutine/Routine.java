package io.gameloop.coroutine;

import static java.util.Objects.requireNonNull;

import io.gameloop.internal.routine.Instruction;
import io.gameloop.internal.routine.Op;
import java.time.Duration;
import java.util.Iterator;
import java.util.concurrent.CompletionStage;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An immutable description of work that is spread over frames. Start one any number of times, on
 * any loop; each run keeps its own place.
 *
 * <pre>{@code
 * Routine blink =
 *     sequence(action(lamp::toggle), delay(Duration.ofMillis(500))).repeat(6).andFinally(lamp::off);
 * loop.startCoroutine(blink);
 * }</pre>
 *
 * <p>All code given to a routine runs on the loop thread, and what it throws fails the routine. A
 * finished step lets the next begin at once. A sleeping routine costs nothing per frame, nesting
 * uses no Java stack, and only {@link #script} needs a thread.
 */
@CheckReturnValue
public final class Routine {
  private static final Instruction[] NONE = {};
  private static final Duration LONGEST = Duration.ofNanos(Long.MAX_VALUE);

  static {
    Instruction.setAccessor(routine -> ((Routine) routine).instruction);
  }

  private final Instruction instruction;

  private Routine(Op op, long amount, @Nullable Object code, Instruction... parts) {
    this.instruction = new Instruction(op, amount, code, parts);
  }

  /**
   * Runs some code, and takes no time.
   *
   * @param action the code to run
   * @return the routine
   */
  public static Routine action(Runnable action) {
    return new Routine(Op.ACTION, 0, requireNonNull(action, "action"), NONE);
  }

  /**
   * Waits for some of the channel's time. If a frame overshoots it, the excess counts towards the
   * next delay, provided that only instant steps lie between. So a looping routine never drifts, up
   * to 1,000 delays a frame.
   *
   * @param channelTime how long to wait; one too long for nanoseconds never ends
   * @return the routine
   * @throws IllegalArgumentException if the time is negative
   */
  public static Routine delay(Duration channelTime) {
    if (requireNonNull(channelTime, "channelTime").isNegative()) {
      throw new IllegalArgumentException("channelTime must not be negative: " + channelTime);
    }
    long nanos = channelTime.compareTo(LONGEST) < 0 ? channelTime.toNanos() : Long.MAX_VALUE;
    return new Routine(Op.DELAY, nanos, null, NONE);
  }

  /**
   * Waits for later frames in which the channel runs. The current frame does not count.
   *
   * @param count how many; zero does not wait
   * @return the routine
   * @throws IllegalArgumentException if the count is negative
   */
  public static Routine frames(int count) {
    return new Routine(Op.FRAMES, notNegative(count, "count"), null, NONE);
  }

  /**
   * Waits for later fixed steps of the channel, and goes on right after the last one's pass.
   *
   * @param count how many; zero does not wait
   * @return the routine
   * @throws IllegalArgumentException if the count is negative
   */
  public static Routine fixedSteps(int count) {
    return new Routine(Op.FIXED_STEPS, notNegative(count, "count"), null, NONE);
  }

  /**
   * Waits for a condition.
   *
   * @param condition tested when reached, and then once in each frame in which the channel runs
   * @return the routine
   */
  public static Routine until(BooleanSupplier condition) {
    return new Routine(Op.UNTIL, 0, requireNonNull(condition, "condition"), NONE);
  }

  /**
   * Begins some work when reached, and waits for it. Its failure fails the routine. Stopping the
   * routine does not cancel the work, which others may share.
   *
   * @param work supplies a stage that may complete on any thread
   * @return the routine
   */
  public static Routine future(Supplier<? extends CompletionStage<?>> work) {
    return new Routine(Op.FUTURE, 0, requireNonNull(work, "work"), NONE);
  }

  /**
   * Waits until another coroutine has ended, whether it finished, failed or was stopped.
   *
   * @param other the coroutine to wait for
   * @return the routine
   */
  public static Routine join(CoroutineHandle other) {
    return new Routine(Op.JOIN, 0, requireNonNull(other, "other"), NONE);
  }

  /**
   * Runs routines one after another.
   *
   * @param steps the routines, in order
   * @return the routine
   */
  public static Routine sequence(Routine... steps) {
    return new Routine(Op.SEQUENCE, 0, null, copy(steps, "steps"));
  }

  /**
   * Runs routines side by side until all have finished. One's failure stops the others.
   *
   * @param branches the routines, which begin in this order
   * @return the routine
   */
  public static Routine all(Routine... branches) {
    return new Routine(Op.ALL, 0, null, copy(branches, "branches"));
  }

  /**
   * Runs routines side by side until one ends, then stops the others.
   *
   * @param branches the routines, which begin in this order; the earlier wins a tie
   * @return the routine
   * @throws IllegalArgumentException if there is no branch, since the race could never end
   */
  public static Routine race(Routine... branches) {
    Instruction[] copy = copy(branches, "branches");
    if (copy.length == 0) {
      throw new IllegalArgumentException("A race needs at least one branch, but has 0");
    }
    return new Routine(Op.RACE, 0, null, copy);
  }

  /**
   * Decides what to run only when reached.
   *
   * @param next supplies the routine to run, each time this one is reached
   * @return the routine
   */
  public static Routine defer(Supplier<Routine> next) {
    return new Routine(Op.DEFER, 0, requireNonNull(next, "next"), NONE);
  }

  /**
   * Runs the routines that an iterator yields, asking for each when the one before has finished.
   *
   * @param steps supplies a new iterator for each run
   * @return the routine
   */
  public static Routine generator(Supplier<? extends Iterator<Routine>> steps) {
    return new Routine(Op.GENERATOR, 0, requireNonNull(steps, "steps"), NONE);
  }

  /**
   * Runs straight-line code that waits through {@link ScriptContext}.
   *
   * <p>A script has a thread of its own, a virtual one on Java 21 and later. It and the loop
   * strictly take turns, and it counts as the loop thread during its turn, so it needs no locks.
   * That has two costs. A resume takes about 20 µs on Java 17, against nanoseconds for any other
   * routine. And calls that are bound to one thread, as those of OpenGL and Swing are, must go in
   * an {@link #action}.
   *
   * <p>Stopping a script unwinds it with an {@link Error}, through {@code finally} and past {@code
   * catch (Exception e)}. Past the loop's maximum of live scripts, the routine fails.
   *
   * @param body the code to run
   * @return the routine
   */
  public static Routine script(IScript body) {
    return new Routine(Op.SCRIPT, 0, requireNonNull(body, "body"), NONE);
  }

  /**
   * Runs this routine a number of times.
   *
   * @param times how often; zero skips it
   * @return a new routine
   * @throws IllegalArgumentException if the number is negative
   */
  public Routine repeat(int times) {
    return new Routine(Op.REPEAT, notNegative(times, "times"), null, instruction);
  }

  /**
   * Runs this routine again and again. After a round with no wait in it, the next round waits for
   * the next frame.
   *
   * @param condition tested before each round, the first included
   * @return a new routine
   */
  public Routine repeatWhile(BooleanSupplier condition) {
    return new Routine(Op.REPEAT_WHILE, 0, requireNonNull(condition, "condition"), instruction);
  }

  /**
   * {@linkplain #repeatWhile Repeats} this routine until it is stopped or fails.
   *
   * @return a new routine
   */
  public Routine loop() {
    return new Routine(Op.REPEAT_WHILE, 0, null, instruction);
  }

  /**
   * Cleans up once this routine has begun and then ended, whether it finished, failed, was stopped
   * or lost a race.
   *
   * @param cleanUp runs once for each run, after the clean-ups nested in this routine
   * @return a new routine
   */
  public Routine andFinally(Runnable cleanUp) {
    return new Routine(Op.FINALLY, 0, requireNonNull(cleanUp, "cleanUp"), instruction);
  }

  /** Describes the outermost step, for logs; the wording may change. */
  @Override
  public String toString() {
    return instruction.toString();
  }

  private static int notNegative(int value, String name) {
    if (value < 0) {
      throw new IllegalArgumentException(name + " must not be negative: " + value);
    }
    return value;
  }

  private static Instruction[] copy(Routine[] routines, String name) {
    Instruction[] copy = new Instruction[requireNonNull(routines, name).length];
    for (int i = 0; i < copy.length; i++) {
      Routine routine = routines[i];
      if (routine == null) {
        throw new NullPointerException(name + "[" + i + "]");
      }
      copy[i] = routine.instruction;
    }
    return copy;
  }
}
