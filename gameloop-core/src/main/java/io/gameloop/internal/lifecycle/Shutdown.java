package io.gameloop.internal.lifecycle;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameState;
import io.gameloop.IGameClosingListener;
import io.gameloop.Subscription;
import io.gameloop.internal.element.CatchUp;
import io.gameloop.internal.element.CloseTimeout;
import io.gameloop.internal.element.ElementRegistry;
import io.gameloop.internal.element.GameStatus;
import io.gameloop.internal.element.ListeningElement;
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
  private final ElementRegistry elements;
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
  private @Nullable Throwable closingFailure;

  /** Not null while the {@code onClosing} listeners run. */
  private volatile @Nullable ClosingNotice notice;

  /**
   * @param release lets go of the adapter and of all else that a destroyed loop no longer needs
   */
  public Shutdown(
      LoopThread thread,
      ErrorReporter errors,
      GameStatus game,
      DeferredWork deferred,
      Transitions transitions,
      ElementRegistry elements,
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
    this.elements = elements;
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
      thread.signalClose("an outside close", this::request, timeout.nanos());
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

  /** Returns whether the game goes on for now, while the {@code onClosing} listeners work. */
  public boolean isGivingNotice() {
    return notice != null;
  }

  /** Returns the {@code onClosing} listener whose work the close waits for. For the loop thread. */
  public @Nullable String awaitedListener() {
    ClosingNotice running = notice;
    return running == null ? null : running.awaitedListener();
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
      game.halt(GameState.STOP);
      ClosingNotice running = notice;
      if (running != null && cause instanceof OutOfMemoryError) {
        running.hurry();
      }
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
    if (notice != null || game.hasReached(GameStatus.CloseStage.REQUESTED)) {
      return;
    }
    List<ListeningElement> listeners = game.isRunning() ? elements.listeners() : new ArrayList<>();
    listeners.removeIf(element -> !(element.instance() instanceof IGameClosingListener));
    if (listeners.isEmpty()) {
      stopAfterPass();
    } else {
      giveNotice(listeners);
    }
  }

  private void giveNotice(List<ListeningElement> listeners) {
    long began = System.nanoTime();
    Subscription timer = timeout.start(this::noticeTimedOut);
    Runnable done =
        () -> {
          timer.close();
          thread.extendClose(Math.min(System.nanoTime() - began, timeout.nanos()));
          closingFailure = errors.isStrict() ? requireNonNull(notice).failure() : null;
          notice = null;
          stopAfterPass();
        };
    ClosingNotice given = new ClosingNotice(deferred, listeners, done);
    notice = given;
    given.wake();
  }

  private void noticeTimedOut() {
    ClosingNotice running = requireNonNull(notice);
    String slow = running.awaitedListener();
    timeout.warn(root, slow == null ? List.of() : List.of(slow));
    running.hurry();
  }

  private void stopAfterPass() {
    game.reach(GameStatus.CloseStage.REQUESTED);
    deferred.afterPass(this::begin);
  }

  private void begin() {

    game.reach(GameStatus.CloseStage.BEGUN);
    game.halt(GameState.STOP);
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
        .thenRun(() -> closed.complete(closingFailure != null ? closingFailure : close.failure()));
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
