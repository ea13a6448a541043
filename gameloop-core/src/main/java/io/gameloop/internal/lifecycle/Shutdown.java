package io.gameloop.internal.lifecycle;

import io.gameloop.GameState;
import io.gameloop.Subscription;
import io.gameloop.internal.thread.Completion;
import io.gameloop.internal.thread.LoopFuture;
import io.gameloop.internal.thread.LoopQueue;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The close of a loop. Its public methods are for any thread. */
public final class Shutdown {
  /** What the futures of a loop's close depend on. */
  static final Object CLOSE = new Object();

  private final Lifecycle loop;
  private final Completion closed = new Completion();
  private final Completion destroyed = new Completion();
  private final List<Runnable> onClosing = new ArrayList<>(0);
  private final List<Runnable> onDestroyed = new ArrayList<>(0);
  private final AtomicBoolean asked = new AtomicBoolean();
  private boolean calledFor;
  private boolean begun;
  private boolean overdue;
  private @Nullable Throwable fatal;

  Shutdown(Lifecycle loop) {
    this.loop = loop;
  }

  public CompletableFuture<Void> closeAsync() {
    // A close that waits in the queue must not keep the loop thread from closing in place.
    if (asked.compareAndSet(false, true) || loop.thread.isLoopThread()) {
      loop.thread.signalClose(this::callFor, loop.closeTimeouts.limit());
    }
    return closed.tell(loop.thread.newFuture("closeAsync()", CLOSE));
  }

  public CompletableFuture<Void> whenDestroyed() {
    LoopFuture<Void> future = loop.thread.newFuture("whenDestroyed()", CLOSE);
    return destroyed.tell(future.dueOnce(() -> isAsked() || !loop.thread.hasAdapter()));
  }

  public boolean isAsked() {
    return asked.get();
  }

  /** Runs something on the loop thread when the close begins, or now if it has. */
  public void onClosing(Runnable action) {
    when(onClosing, action, () -> begun);
  }

  /** Runs something on the loop thread after the last destroy listener, or now if that has run. */
  public void onDestroyed(Runnable action) {
    when(onDestroyed, action, () -> loop.game.state() == GameState.DESTROYED);
  }

  private static void when(List<Runnable> actions, Runnable action, BooleanSupplier past) {
    synchronized (actions) {
      if (!past.getAsBoolean()) {
        actions.add(action);
        return;
      }
    }
    action.run();
  }

  private void runAll(List<Runnable> actions) {
    synchronized (actions) {
      actions.forEach(loop::afterPass);
      actions.clear();
    }
  }

  /** On the loop thread: closes the loop because of what left a frame under an adapter. */
  public void fail(Throwable cause) {
    loop.errors.stopThrowing();
    if (fatal == null) {
      fatal = cause;
      asked.set(true);
      callFor();
      loop.errors.log().error("The loop is closing, because this left a frame", cause);
    }
  }

  /** Passes the queue, so that a start which {@code System.exit} cut short does not go on. */
  void goFirstIfAsked() {
    if (asked.get()) {
      callFor();
    }
  }

  private void callFor() {
    calledFor = true;
    loop.afterPass(this::begin);
  }

  /** Whether the close begins at the latest when the current pass or listener ends. */
  boolean isCalledFor() {
    return calledFor;
  }

  boolean hasBegun() {
    return begun;
  }

  boolean isOverdue() {
    return overdue;
  }

  private void begin() {
    if (begun) {
      return;
    }
    begun = true;
    loop.game.halt();
    loop.arrivals.cancelBatches();
    Subscription timeout = loop.scopes.startTimeout(this::timeOut);
    LoopFuture<Void> future = loop.thread.newFuture("close()");
    loop.transitions.makeWayFor(future, run -> plan(run, timeout));
    runAll(onClosing);
  }

  private void plan(Run run, Subscription timeout) {
    LoopQueue inbox = loop.thread.inbox();
    long accepted = inbox.end();
    if (overdue) {
      run.hurry();
    }
    run.thenRepeat(() -> loop.surroundings.runQueued(accepted));
    Plans.stopListeners(loop, run)
        .thenAwait(loop.departures::isIdle)
        .then(inbox::seal)
        .thenRepeat(() -> loop.surroundings.runQueued(Long.MAX_VALUE))
        .then(() -> loop.scopes.close(loop.root))
        .thenAwait(loop.departures::isIdle)
        .then(timeout::close)
        .then(loop.game::destroy)
        .then(() -> runAll(onDestroyed))
        .then(loop.game::dropListeners)
        .then(loop.surroundings::destroyed)
        .then(() -> destroyed.complete(fatal))
        .then(() -> closed.complete(run.failure));
  }

  private void timeOut() {
    overdue = true;
    List<String> slow = loop.departures.awaitedListeners(loop.root);
    String stopping = loop.transitions.awaitedListener();
    if (stopping != null) {
      slow.add(0, stopping);
    }
    loop.scopes.warnOfTimeout(loop.root, slow);
    loop.transitions.hurry();
    loop.departures.hurry(loop.root);
  }
}
