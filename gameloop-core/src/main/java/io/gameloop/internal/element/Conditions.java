package io.gameloop.internal.element;

import io.gameloop.internal.channel.FrameProgress;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.tick.CallLists;
import io.gameloop.internal.tick.ConditionSpec;
import io.gameloop.internal.tick.ElementCalls;
import java.util.ArrayDeque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tests the conditions of a loop's elements. A loop that has none pays for none of it. */
public final class Conditions {
  private final CallLists lists;
  private final GameStatus game;
  private final FrameProgress progress;
  private final ErrorReporter errors;

  /** Null until the first element with a condition is added. */
  private @Nullable Visitors visitors;

  public Conditions(
      CallLists lists, GameStatus game, FrameProgress progress, ErrorReporter errors) {
    this.lists = lists;
    this.game = game;
    this.progress = progress;
    this.errors = errors;
  }

  /** Made once, so that a frame allocates no lambda. */
  private final class Visitors {
    final ArrayDeque<Condition> newcomers = new ArrayDeque<>(0);
    int halts;
    final Consumer<Object> testForFrame = each -> ((Condition) each).testForFrame(progress.frame());
    final Consumer<Object> testForStep = each -> ((Condition) each).testForStep();
    final Consumer<Object> halt = each -> ((Condition) each).halt(halts);
    final Consumer<Condition> onLive =
        condition -> {
          if (progress.isInPhases()) {
            newcomers.add(condition);
          }
        };
  }

  Condition add(ConditionSpec spec, ElementCalls calls, Runnable onChange) {
    if (visitors == null) {
      visitors = new Visitors();
      game.takeHalts();
    }
    Condition condition = new Condition(spec, calls, game, errors, onChange, visitors.onLive);
    lists.addCondition(calls, condition);
    return condition;
  }

  /** Called once the frame has run its queue. */
  public void beginFrame() {
    if (visitors != null) {
      game.takeHalts();
      visitors.newcomers.clear();
      lists.forEachCondition(visitors.testForFrame);
    }
  }

  public void beginStep() {
    if (visitors != null) {
      beginPass();
      lists.forEachCondition(visitors.testForStep);
    }
  }

  /** Applies any pause or stop since the last pass, and tests the elements that have joined. */
  public void beginPass() {
    Visitors visit = visitors;
    if (visit == null) {
      return;
    }
    visit.halts = game.takeHalts();
    if (visit.halts != 0) {
      lists.forEachCondition(visit.halt);
    }
    for (Condition next = visit.newcomers.poll(); next != null; next = visit.newcomers.poll()) {
      next.testForFrame(progress.frame());
    }
  }
}
