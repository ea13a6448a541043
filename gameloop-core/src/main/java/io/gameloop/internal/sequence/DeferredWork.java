package io.gameloop.internal.sequence;

import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.error.ErrorSource;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Notes the work that must wait until the current pass or listener has ended. Classes that keep
 * such work themselves only {@linkplain #markPending mark} that there is some. It belongs to the
 * loop thread.
 */
public final class DeferredWork {
  private final ErrorReporter errors;
  private final ArrayDeque<Runnable> afterPass = new ArrayDeque<>(0);
  private @Nullable List<Runnable> nextFrame;
  private boolean pending;
  private long round;

  public DeferredWork(ErrorReporter errors) {
    this.errors = errors;
  }

  /** Runs an action when the current pass or listener has ended, ahead of all other work. */
  public void afterPass(Runnable action) {
    afterPass.add(action);
    pending = true;
  }

  /** Runs an action as the next frame begins. A drain does not run it. */
  public void nextFrame(Runnable action) {
    if (nextFrame == null) {
      nextFrame = new ArrayList<>();
    }
    nextFrame.add(action);
  }

  public void markPending() {
    pending = true;
  }

  public boolean isPending() {
    return pending;
  }

  public void beginFrame() {
    if (nextFrame != null) {
      nextFrame.forEach(this::afterPass);
      nextFrame = null;
    }
  }

  /** Marks the start of one stretch of deferred work, within which chains are counted. */
  public void beginRound() {
    round++;
  }

  public long round() {
    return round;
  }

  public void endRound(boolean workIsLeft) {
    pending = workIsLeft;
  }

  /** Runs one action that was left for after the pass, and returns whether there was one. */
  public boolean runNext() {
    Runnable action = afterPass.poll();
    if (action != null) {
      try {
        action.run();
      } catch (Throwable failure) {
        errors.report(ErrorSource.of(action), "task", failure);
      }
    }
    return action != null;
  }
}
