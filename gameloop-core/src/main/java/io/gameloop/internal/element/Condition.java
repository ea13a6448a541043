package io.gameloop.internal.element;

import io.gameloop.GameState;
import io.gameloop.diagnostics.TimedCall;
import io.gameloop.internal.channel.Channel;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.monitor.Profiler;
import io.gameloop.internal.tick.ConditionSpec;
import io.gameloop.internal.tick.ElementCalls;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The conditions of one element, with the results of their latest test. */
public final class Condition {
  private final ConditionSpec spec;
  private final ElementCalls calls;
  private final GameStatus game;
  private final ErrorReporter errors;
  private final Runnable onChange;
  private final Consumer<Condition> onLive;

  private boolean live;
  private long testedInFrame = -1;
  private boolean holds;
  private boolean ticks;
  private boolean steps;
  private @Nullable BooleanSupplier failedTest;

  /**
   * @param onChange is told when a result has changed
   * @param onLive is told when the element has joined the game or been enabled
   */
  Condition(
      ConditionSpec spec,
      ElementCalls calls,
      GameStatus game,
      ErrorReporter errors,
      Runnable onChange,
      Consumer<Condition> onLive) {
    this.spec = spec;
    this.calls = calls;
    this.game = game;
    this.errors = errors;
    this.onChange = onChange;
    this.onLive = onLive;
  }

  /** Sets whether it is worth testing. Before an element's init, its tests might not even work. */
  void setLive(boolean now) {
    boolean began = now && !live;
    live = now;
    if (began) {
      onLive.accept(this);
    }
  }

  /** Tests it for the whole of a frame, unless it has been. */
  void testForFrame(long frame) {
    if (testedInFrame == frame) {
      return;
    }
    testedInFrame = live ? frame : -1;
    Channel channel = calls.channel();
    boolean needed =
        calls.followsThisFrame()
            || (calls.takesSteps() && channel.isTicking() && !channel.isFixed());
    boolean result = live && needed && test();
    // After a resume in this frame's queue, what ticks only in play waits as its channel does.
    boolean waits = spec.states() == ConditionSpec.bit(GameState.PLAY) && !channel.isTicking();
    boolean mayTick = result && !waits && survivesOngoingHalt();
    update(result, mayTick, channel.isFixed() ? steps : mayTick);
  }

  /** Tests it for the step that is beginning, if it is in a fixed channel that takes the step. */
  void testForStep() {
    Channel channel = calls.channel();
    if (calls.takesSteps() && channel.isFixed() && channel.isStepping()) {
      update(holds, ticks, live && survivesOngoingHalt() && test());
    }
  }

  /** Ends its ticks for this frame, unless it names all the states that the game has halted for. */
  void halt(int targetStates) {
    if (!survives(targetStates)) {
      update(holds, false, false);
    }
  }

  /** Returns whether it may tick while the running transition halts the game, if one does. */
  public boolean survivesOngoingHalt() {
    return survives(game.ongoingHalt());
  }

  private boolean survives(int targetStates) {
    return spec.states() == 0 || (spec.states() & targetStates) == targetStates;
  }

  private boolean test() {
    failedTest = null;
    if (!spec.allows(game.stateForConditions()) || !spec.allows(game.subState())) {
      return false;
    }
    List<BooleanSupplier> tests = spec.tests();
    for (int i = 0; i < tests.size() && failedTest == null; i++) {
      failedTest = passes(tests.get(i)) ? null : tests.get(i);
    }
    return failedTest == null;
  }

  private boolean passes(BooleanSupplier test) {
    int depth = calls.profiler().begin();
    try {
      return test.getAsBoolean();
    } catch (Throwable failure) {
      calls.failed("when", failure);
      errors.rethrow();
      return false;
    } finally {
      if (depth != Profiler.OFF) {
        calls.endTimedCall(
            depth, TimedCall.Kind.CONDITION, test.getClass(), calls.type().getName());
      }
    }
  }

  private void update(boolean nowHolds, boolean nowTicks, boolean nowSteps) {
    if (holds != nowHolds || ticks != nowTicks || steps != nowSteps) {
      holds = nowHolds;
      ticks = nowTicks;
      steps = nowSteps;
      onChange.run();
    }
  }

  boolean allowsRendering() {
    return holds;
  }

  boolean allowsTicks() {
    return ticks;
  }

  boolean allowsSteps() {
    return steps;
  }

  /** Returns the {@code when} that was false in the latest test, or null. */
  public @Nullable BooleanSupplier failedTest() {
    return failedTest;
  }
}
