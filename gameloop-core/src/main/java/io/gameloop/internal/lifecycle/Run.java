package io.gameloop.internal.lifecycle;

import io.gameloop.internal.thread.LoopFuture;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One transition of the game, as a list of steps that its {@link Plans plan} fills when it begins.
 */
final class Run extends Walk {
  /** What a future depends on if only a transition that has not ended can complete it. */
  static final Object TRANSITION = new Object();

  final String name;
  final LoopFuture<Void> future;
  private final Lifecycle loop;
  private final ArrayDeque<Runnable> steps = new ArrayDeque<>(0);
  private @Nullable BooleanSupplier gate;

  /** The elements that an init or start takes in. Later ones catch up afterwards. */
  List<Life> cast = List.of();

  /** Whether it has an init or start to come, so that a failure or a cancellation ends it. */
  boolean abortable;

  /** Whether what is left of it is a stop, whose work a close waits for. */
  boolean stopping;

  @Nullable Throwable failure;

  Run(Lifecycle loop, String name, LoopFuture<Void> future, Consumer<Run> plan) {
    this.loop = loop;
    this.name = name;
    this.future = future;
    steps.add(() -> plan.accept(this));
  }

  Run then(Runnable step) {
    steps.add(step);
    return this;
  }

  /** Then tells every element that needs a cue: in order, or for a stop in reverse. */
  Run thenTell(Cue cue) {
    stopping = cue == Cue.STOP;
    return then(
        () -> {
          List<Life> lives = loop.phases.listeners(Life.class);
          if (cue == Cue.STOP) {
            Collections.reverse(lives);
          }
          begin(cue, lives);
        });
  }

  /** Then takes a step again and again, for as long as it returns true. */
  Run thenRepeat(BooleanSupplier step) {
    return then(() -> repeat(step));
  }

  private void repeat(BooleanSupplier step) {
    steps.addFirst(() -> repeat(step));
    if (!step.getAsBoolean()) {
      steps.removeFirst();
    }
  }

  /** Then waits for a condition, which only the loop's own work may bring about. */
  Run thenAwait(BooleanSupplier condition) {
    return then(() -> gate = condition);
  }

  boolean isBlocked() {
    return isWaiting() || (gate != null && !gate.getAsBoolean());
  }

  /** Calls one listener or takes one step. Returns false if none is left. */
  boolean advance() {
    gate = null;
    if (hasNext()) {
      callNext();
      return true;
    }
    Runnable step = steps.poll();
    if (step != null) {
      step.run();
    }
    return step != null;
  }

  /** Ends an init or start. The stop that a restart begins with is first seen through. */
  void abort(Throwable cause) {
    abortable = false;
    failure = cause;
    steps.clear();
    if (cue() != Cue.STOP) {
      skipRest();
    }
    Plans.rollBack(loop, this);
  }

  @Override
  boolean includes(Life life) {
    return life.entry.registered && life.batch == null && !life.entry.isParked();
  }

  @Override
  public boolean holdsUp(Object dependency) {
    return !(dependency instanceof Lane lane) || lane.followsTransitions;
  }

  @Override
  void listenerDone(Life life, @Nullable Throwable cause) {
    loop.unsettle();
    if (cause == null) {
      return;
    }
    if (abortable && (cue() == Cue.INIT || cue() == Cue.START)) {
      abort(cause);
    } else if (failure == null && loop.errors.isStrict()) {
      failure = cause;
    }
  }
}
