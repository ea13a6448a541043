package io.gameloop.internal.save;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameLoopException;
import io.gameloop.internal.element.GameStatus;
import io.gameloop.internal.lifecycle.BetweenPasses;
import io.gameloop.internal.lifecycle.StartStep;
import io.gameloop.internal.monitor.Profiler;
import io.gameloop.internal.sequence.Activity;
import io.gameloop.internal.thread.Journal;
import io.gameloop.internal.thread.LoopFuture;
import io.gameloop.internal.thread.LoopThread;
import io.gameloop.tools.Capture;
import io.gameloop.tools.IStateSource;
import io.gameloop.tools.Input;
import io.gameloop.tools.LoopState;
import io.gameloop.tools.Turn;
import java.util.ArrayDeque;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs captures and restores one at a time, in the order asked, at the ends of the loop's turns.
 */
public final class Saves implements StartStep {
  /** A capture or a restore that has been asked for. A capture has no source. */
  private record Request(
      LoopFuture<?> future, @Nullable IStateSource source, Consumer<Object> done, boolean waits) {}

  private final SaveContext loop;
  private final LoopThread thread;
  private final GameStatus game;
  private final BetweenPasses betweenPasses;
  private final ArrayDeque<Request> requests = new ArrayDeque<>(0);

  /** Spares each frame a look at the queue. */
  private boolean hasRequests;

  /** What the source of the last restore wants each capture to carry. */
  private @Nullable Object kept;

  // These belong to the restore that is under way, which is the first request.
  private @Nullable Restore restore;
  private @Nullable LoopCapture before;
  private @Nullable Throwable undoing;
  private boolean atStart;
  private @Nullable Throwable startFailure;

  public Saves(SaveContext loop, BetweenPasses betweenPasses) {
    this.loop = loop;
    this.thread = loop.thread();
    this.game = loop.game();
    this.betweenPasses = betweenPasses;
  }

  /**
   * Any thread may call it.
   *
   * @param waits whether to wait for a game that is not started, rather than fail
   */
  CompletableFuture<Capture> capture(boolean waits) {
    LoopFuture<Capture> future = thread.newFuture("a save");
    submit(
        Journal.HARMLESS,
        new Request(future, null, result -> future.complete((Capture) result), waits));
    return future;
  }

  /** Any thread may call it. */
  CompletableFuture<LoopState> restore(IStateSource source) {
    LoopFuture<LoopState> future =
        thread.newFuture("a restore", game.isRunning() ? Activity.RESTORE : Activity.TRANSITION);
    submit(
        Journal.input(Input.Kind.RESTORE, "", 0, requireNonNull(source, "source")),
        new Request(future, source, result -> future.complete((LoopState) result), true));
    return future;
  }

  private void submit(Object label, Request request) {
    Runnable add =
        () -> {
          requests.add(request);
          hasRequests = true;
        };
    if (!thread.submit(label, add)) {
      request.future().settle(closed());
    }
  }

  private static CancellationException closed() {
    return new CancellationException("Cancelled, because the loop has closed");
  }

  /** Returns null if the game cannot be captured now. */
  @Nullable LoopCapture captureIfStarted() {
    return canCapture() && !game.isRestoring() ? newCapture() : null;
  }

  private LoopCapture newCapture() {
    int depth = loop.profiler().begin();
    try {
      return new LoopCapture(loop, kept);
    } finally {
      endTiming(depth);
    }
  }

  private void endTiming(int depth) {
    if (depth != Profiler.OFF) {
      loop.profiler().endSave(depth);
    }
  }

  /** A stop listener may still save, but a game in the middle of a restart has no state. */
  private boolean canCapture() {
    return game.isRunning() && game.isInitialized();
  }

  /** Does what it can. Called at the end of each turn, outside any frame. */
  public void run() {
    while (hasRequests && advance()) {
      hasRequests = !requests.isEmpty();
      betweenPasses.runWithoutCatchUp();
    }
  }

  private boolean advance() {
    Request request = requests.peek();
    if (request == null) {
      return false;
    } else if (restore != null) {
      return advanceRestore(restore);
    } else if (game.isDestroyed() || request.future().isDone()) {
      Journal journal = thread.journal();
      if (journal != null && request.source() != null && request.future().isDone()) {
        journal.beginOutside("the cancellation of a restore");
        journal.endOutside();
      }
      requests.remove().future().settle(closed());
      return true;
    }
    IStateSource source = request.source();
    return source == null ? capture(request) : beginRestore(source);
  }

  private boolean capture(Request request) {
    if (!canCapture() && request.waits()) {
      // A restore that waits for the start must not wait behind this.
      return requests.stream().anyMatch(other -> other.source() != null)
          && requests.add(requests.remove());
    }
    letNewElementsCatchUp();
    requests.remove();
    Capture capture;
    try {
      if (!canCapture()) {
        throw new GameLoopException(
            "Only a started game can be saved, and this one is "
                + (game.isRunning() ? "restarting" : "in state " + game.state())
                + ".");
      }
      capture = newCapture();
    } catch (GameLoopException failure) {
      request.future().settle(failure);
      return true;
    }
    request.done().accept(capture);
    return true;
  }

  private void letNewElementsCatchUp() {
    if (loop.catchUp().canAdvance()) {
      Journal journal = thread.journal();
      if (journal != null) {
        journal.beginTurn(Turn.CATCH_UP, 0);
      }
      betweenPasses.run();
    }
  }

  private boolean beginRestore(IStateSource source) {
    if (!atStart && !game.isStarted()) {
      return false;
    }
    game.setRestoring(true);
    try {
      restore = Restore.of(loop, source);
    } catch (RuntimeException failure) {
      end(failure);
    }
    return true;
  }

  private boolean advanceRestore(Restore running) {
    loop.deferred().markPending();
    betweenPasses.run();
    if (!game.isRestoring() || game.hasReached(GameStatus.CloseStage.BEGUN)) {
      end(new CancellationException("The restore was cancelled, because the game has stopped"));
      return true;
    }
    if (running.isWaiting()) {
      return false;
    }
    int depth = loop.profiler().begin();
    try {
      if (before == null && !atStart) {
        before = newCapture();
      }
      running.advance();
    } catch (RuntimeException failure) {
      failed(running, failure);
      return true;
    } finally {
      endTiming(depth);
    }
    LoopState leftOver = running.leftOver();
    if (leftOver != null) {
      if (undoing == null) {
        kept = requireNonNull(requests.element().source()).restored(leftOver, running::handle);
      }
      end(undoing != null ? undoing : leftOver);
    }
    return true;
  }

  private void failed(Restore running, RuntimeException failure) {
    if (undoing != null) {
      undoing.addSuppressed(failure);
      loop.errors().log().error("A failed restore could not be undone either", failure);
      end(undoing);
    } else if (before != null && running.hasChanged()) {
      undoing = failure;
      restore = Restore.back(loop, before);
    } else {
      end(failure);
    }
  }

  /** Ends the restore with what was left over, or with a failure. */
  private void end(Object result) {
    Request request = requests.remove();
    Object outcome =
        result instanceof RuntimeException thrown && !(result instanceof CancellationException)
            ? requireNonNull(request.source()).failed(thrown)
            : result;
    restore = null;
    before = null;
    undoing = null;
    if (atStart && outcome instanceof Throwable failure) {
      startFailure = failure;
    }
    atStart &= startFailure == null && hasRestoreFirst();
    game.setRestoring(false);
    loop.deferred().markPending();
    betweenPasses.runWithoutCatchUp(); // A start ends before anyone hears of its restore.
    if (outcome instanceof Throwable failure) {
      request.future().settle(failure);
    } else {
      request.done().accept(outcome);
    }
  }

  private boolean hasRestoreFirst() {
    return requests.stream().anyMatch(each -> each.source() != null && !each.future().isDone());
  }

  @Override
  public boolean begin() {
    startFailure = null;
    atStart = hasRequests && hasRestoreFirst();
    return atStart;
  }

  @Override
  public boolean isRunning() {
    return atStart;
  }

  @Override
  public void cancel() {
    atStart = false;
  }

  @Override
  public @Nullable Throwable failure() {
    return startFailure;
  }

  @Override
  public void firstStarted() {
    Journal journal = thread.journal();
    if (journal != null) {
      journal.gameStarted(loop.listeners().workCount());
    }
  }
}
