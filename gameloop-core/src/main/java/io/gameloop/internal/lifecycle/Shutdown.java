package io.gameloop.internal.lifecycle;

import io.gameloop.Subscription;
import io.gameloop.internal.element.CatchUp;
import io.gameloop.internal.element.CloseTimeout;
import io.gameloop.internal.element.GameStatus;
import io.gameloop.internal.element.Removals;
import io.gameloop.internal.element.Scopes;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.sequence.Activity;
import io.gameloop.internal.sequence.DeferredWork;
import io.gameloop.internal.thread.Completion;
import io.gameloop.internal.thread.LoopFuture;
import io.gameloop.internal.thread.LoopQueue;
import io.gameloop.internal.thread.LoopThread;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Closes a loop. Any thread may call its methods, unless one says otherwise. */
public final class Shutdown {
  private final LoopThread thread;
  private final ErrorReporter errors;
  private final GameStatus game;
  private final DeferredWork deferred;
  private final Transitions transitions;
  private final CatchUp catchUp;
  private final Removals removals;
  private final Scopes scopes;
  private final ScopeNode root;
  private final CloseTimeout timeout;
  private final QueueRunner queueRunner;
  private final Runnable release;

  private final Completion closed = new Completion();
  private final Completion destroyed = new Completion();
  private final List<Runnable> onClosing = new ArrayList<>(0);
  private final List<Runnable> onDestroyed = new ArrayList<>(0);
  private final AtomicBoolean asked = new AtomicBoolean();
  private @Nullable Throwable fatal;

  /**
   * @param release lets go of the adapter and of all else that a destroyed loop no longer needs
   */
  public Shutdown(
      LoopThread thread,
      ErrorReporter errors,
      GameStatus game,
      DeferredWork deferred,
      Transitions transitions,
      CatchUp catchUp,
      Removals removals,
      Scopes scopes,
      ScopeNode root,
      CloseTimeout timeout,
      QueueRunner queueRunner,
      Runnable release) {
    this.thread = thread;
    this.errors = errors;
    this.game = game;
    this.deferred = deferred;
    this.transitions = transitions;
    this.catchUp = catchUp;
    this.removals = removals;
    this.scopes = scopes;
    this.root = root;
    this.timeout = timeout;
    this.queueRunner = queueRunner;
    this.release = release;
  }

  public CompletableFuture<Void> closeAsync() {
    // A close that waits in the queue must not keep the loop thread from closing in place.
    if (asked.compareAndSet(false, true) || thread.isLoopThread()) {
      thread.signalClose(this::request, timeout.nanos());
    }
    return closed.tell(thread.newFuture("closeAsync()", Activity.CLOSE));
  }

  public CompletableFuture<Void> whenDestroyed() {
    LoopFuture<Void> future = thread.newFuture("whenDestroyed()", Activity.CLOSE);
    return destroyed.tell(future.dueOnce(() -> isAsked() || !thread.hasAdapter()));
  }

  public boolean isAsked() {
    return asked.get();
  }

  /** Runs an action on the loop thread before the first stop listener, or now if that is past. */
  public void onClosing(Runnable action) {
    when(onClosing, action, () -> game.hasReached(GameStatus.CloseStage.BEGUN));
  }

  /** Runs an action on the loop thread after the last destroy listener, or now if that is past. */
  public void onDestroyed(Runnable action) {
    when(onDestroyed, action, game::isDestroyed);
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
      actions.forEach(deferred::afterPass);
      actions.clear();
    }
  }

  /** Closes the loop because of what left a frame under an adapter. For the loop thread. */
  public void fail(Throwable cause) {
    errors.stopThrowing();
    if (fatal == null) {
      fatal = cause;
      asked.set(true);
      request();
      errors.log().error("The loop is closing, because this left a frame", cause);
    }
  }

  /**
   * Lets a close that is still queued go first, so that a start which {@code System.exit} cut short
   * does not go on. For the loop thread.
   */
  public void goFirstIfAsked() {
    if (asked.get()) {
      request();
    }
  }

  private void request() {
    game.reach(GameStatus.CloseStage.REQUESTED);
    deferred.afterPass(this::begin);
  }

  private void begin() {
    if (game.hasReached(GameStatus.CloseStage.BEGUN)) {
      return;
    }
    game.reach(GameStatus.CloseStage.BEGUN);
    game.halt();
    catchUp.cancelBatches();
    Subscription timer = timeout.start(this::timeOut);
    transitions.closeWith(close -> plan(close, timer));
    runAll(onClosing);
  }

  private void plan(GameTransition close, Subscription timer) {
    LoopQueue queue = thread.queue();
    long accepted = queue.end();
    if (game.hasReached(GameStatus.CloseStage.OVERDUE)) {
      close.hurry();
    }
    close.then(() -> queueRunner.runNext(accepted));
    close
        .haltAndStop()
        .thenAwait(removals::isIdle)
        .thenRun(queue::seal)
        .then(() -> queueRunner.runNext(Long.MAX_VALUE))
        .thenRun(() -> scopes.close(root))
        .thenAwait(removals::isIdle)
        .thenRun(timer::close)
        .thenRun(game::destroy)
        .thenRun(() -> runAll(onDestroyed))
        .thenRun(game::dropListeners)
        .thenRun(release)
        .thenRun(() -> destroyed.complete(fatal))
        .thenRun(() -> closed.complete(close.failure()));
  }

  private void timeOut() {
    game.reach(GameStatus.CloseStage.OVERDUE);
    List<String> slow = removals.awaitedListeners(root);
    String stopping = transitions.awaitedListener();
    if (stopping != null) {
      slow.add(0, stopping);
    }
    timeout.warn(root, slow);
    transitions.hurry();
    removals.hurry(root);
  }
}
