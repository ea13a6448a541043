package io.gameloop.internal.element;

import io.gameloop.GameScope;
import io.gameloop.IGameClosingListener;
import io.gameloop.IGameDestroyListener;
import io.gameloop.IGameElement;
import io.gameloop.IGameInitListener;
import io.gameloop.IGamePausedListener;
import io.gameloop.IGameResumedListener;
import io.gameloop.IGameStartedListener;
import io.gameloop.IGameStoppedListener;
import io.gameloop.Transition;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.order.OrderNode;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.sequence.Activity;
import io.gameloop.internal.sequence.ListenerCall;
import io.gameloop.internal.sequence.ListenerCalls;
import io.gameloop.internal.sequence.Step;
import io.gameloop.internal.thread.LoopThread;
import io.gameloop.internal.tick.ElementSpec;
import java.util.Comparator;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An element that has lifecycle listeners, with what they have heard so far. Every call to them is
 * made here, and only when {@link #needs} allows it. That keeps the sequence which they hear valid,
 * however the element came and went.
 */
public final class ListeningElement extends Element {
  static final Comparator<ListeningElement> IN_ORDER =
      (a, b) -> OrderNode.IN_ORDER.compare(a.calls(), b.calls());

  /** What all such elements of a loop use. */
  public record Context(
      LoopThread thread,
      GameStatus game,
      ListenerCalls listeners,
      ErrorReporter errors,
      Function<ScopeNode, GameScope> newScope) {}

  private final Context context;

  /** Its number among the listeners of its channel. */
  int indexInChannel;

  private boolean everInitialized;
  private boolean initialized;
  private boolean started;
  private boolean paused;
  private boolean awaitsEarlierRegistration;

  /** The batch with which it is catching up. The game's transitions pass it by meanwhile. */
  private @Nullable Step batch;

  private @Nullable ListenerScope initScope;
  private @Nullable ListenerScope runScope;

  /** Gives up the wait for its {@code onClosing}, which runs beside its other listeners. */
  private @Nullable Runnable abandonClosing;

  // The call that is in progress, and who is told when it has ended.
  private @Nullable ListenerCall call;
  private Notification hearing = Notification.INIT;
  private String callback = "";
  private @Nullable Consumer<@Nullable Throwable> waiter;

  ListeningElement(Context context, IGameElement instance, ScopeNode scope, ElementSpec spec) {
    super(context.thread(), instance, scope, spec);
    this.context = context;
    this.everInitialized = !(instance instanceof IGameInitListener);
  }

  boolean needs(Notification notification) {
    return switch (notification) {
      case INIT -> !initialized;
      case START -> initialized && !started;
      case PAUSE_OR_RESUME -> started && paused != shouldPause();
      case STOP -> started;
    };
  }

  private boolean shouldPause() {
    return !context.game().pauseReasons().isEmpty() || calls().channel().isPauseWanted();
  }

  /**
   * Calls the listener for a notification that the element needs.
   *
   * @param done is told when the listener and its work are done, with the failure that has been
   *     reported, or null
   */
  void hear(Notification notification, Activity activity, Consumer<@Nullable Throwable> done) {
    hearing = notification;
    waiter = done;
    Consumer<Transition> listener = begin(notification);
    if (listener == null) {
      heard(null);
      return;
    }
    ListenerCall.Target target =
        new ListenerCall.Target(spec().type(), callback, scopeOfCall()::get, listener);
    call = new ListenerCall(context.listeners(), target, activity, this::heard);
    if (notification == Notification.STOP) {
      call.waitAfterFailure();
    }
    call.advance();
  }

  /** Notes that it is being told, and returns its listener for that, if it has one. */
  private @Nullable Consumer<Transition> begin(Notification notification) {
    IGameElement element = instance();
    if (notification == Notification.INIT) {
      forgetInit();
      callback = "onInit";
      return element instanceof IGameInitListener it ? it::onInit : null;
    }
    started = notification != Notification.STOP;
    paused = notification == Notification.PAUSE_OR_RESUME && !paused;
    if (notification == Notification.START) {
      callback = "onStartGame";
      return element instanceof IGameStartedListener it ? it::onStartGame : null;
    } else if (notification == Notification.STOP) {
      callback = "onStopGame";
      return element instanceof IGameStoppedListener it ? it::onStopGame : null;
    } else if (paused) {
      callback = "onPauseGame";
      return element instanceof IGamePausedListener it ? it::onPauseGame : null;
    }
    callback = "onResumeGame";
    return element instanceof IGameResumedListener it ? it::onResumeGame : null;
  }

  private ListenerScope scopeOfCall() {
    if (hearing == Notification.INIT) {
      initScope = new ListenerScope(context.thread(), context.newScope(), this, true);
      return initScope;
    }
    return runScope();
  }

  /** Returns the scope that its init or its other listeners have been given, or null if none. */
  public @Nullable ScopeNode ownScope(boolean ofInit) {
    ListenerScope own = ofInit ? initScope : started ? runScope() : null;
    return own == null ? null : own.node();
  }

  private ListenerScope runScope() {
    // An element whose own scope has closed still gets one that works until its stop is done.
    if (runScope == null || runScope.isClosed()) {
      runScope = new ListenerScope(context.thread(), context.newScope(), this, false);
    }
    return runScope;
  }

  private void heard(@Nullable Throwable failure) {
    call = null;
    if (failure != null) {
      context.listeners().runThen(() -> report(callback, failure), () -> endCall(failure));
      return;
    }
    if (hearing == Notification.INIT) {
      initialized = true;
      everInitialized = true;
      updateCalls();
    }
    endCall(null);
  }

  private void endCall(@Nullable Throwable failure) {
    if (hearing == Notification.STOP) {
      context.listeners().runThen(this::closeRunScope, () -> releaseWaiter(failure));
    } else {
      releaseWaiter(failure);
    }
  }

  private void releaseWaiter(@Nullable Throwable failure) {
    Consumer<@Nullable Throwable> waiting = waiter;
    waiter = null;
    if (waiting != null) {
      waiting.accept(failure);
    }
  }

  /** Returns the name of the listener whose work is still running, or null. */
  @Nullable String runningListener() {
    return call == null ? null : call.toString();
  }

  /** Tells someone else when the running listener's work is done. */
  void handOver(Consumer<@Nullable Throwable> done) {
    waiter = done;
  }

  /** Stops waiting for its listener's work, if that is still running. */
  void stopWaiting() {
    ListenerCall waiting = call;
    if (waiting != null) {
      call = null;
      waiting.stopWaiting();
      Throwable failure = waiting.failure();
      if (failure != null) {
        report(callback, failure);
      }
      endCall(null);
    }
  }

  /**
   * Prepares the call of its {@code onClosing}, or returns null if it is not to be called.
   *
   * @param done is told when the wait has ended, with the failure that has been reported, or null
   */
  public @Nullable Step closingCall(Consumer<@Nullable Throwable> done) {
    if (!isPresent() || !started || !(instance() instanceof IGameClosingListener listener)) {
      return null;
    }
    ListenerCall closing =
        new ListenerCall(
            context.listeners(),
            new ListenerCall.Target(
                spec().type(), "onClosing", runScope()::get, listener::onClosing),
            Activity.BEFORE_CLOSE,
            failure -> {
              if (failure != null) {
                report("onClosing", failure);
              }
              done.accept(failure);
            });
    closing.waitAfterFailure();
    abandonClosing =
        () -> {
          closing.stopWaiting();
          done.accept(null);
        };
    return closing;
  }

  /** Frees whoever waits for it. Stop work goes on, since its removal waits for that. */
  void beginLeaving() {
    if (abandonClosing != null) {
      abandonClosing.run();
    }
    if (hearing == Notification.STOP) {
      releaseWaiter(null);
    } else {
      stopWaiting();
    }
  }

  /** Makes it need an init, and closes the scope of the last one. */
  public void forgetInit() {
    initialized = false;
    ListenerScope ended = initScope;
    initScope = null;
    if (ended != null) {
      ended.close();
    }
  }

  private void closeRunScope() {
    ListenerScope ended = runScope;
    runScope = null;
    if (ended != null) {
      ended.close();
    }
  }

  void closeScopes() {
    closeRunScope();
    forgetInit();
  }

  void destroy() {
    if (instance() instanceof IGameDestroyListener listener) {
      try {
        listener.onDestroy();
      } catch (Throwable failure) {
        report("onDestroy", failure);
      }
    }
  }

  private void report(String method, Throwable failure) {
    context.errors().reportWithoutThrowing(calls().errorSource(), method, failure);
  }

  void setBatch(@Nullable Step catchingUpWith) {
    batch = catchingUpWith;
  }

  boolean isInBatch() {
    return batch != null;
  }

  /** Sets whether the element was added again, and has yet to hear its earlier destroy. */
  void setAwaitsEarlierRegistration(boolean awaits) {
    awaitsEarlierRegistration = awaits;
  }

  boolean awaitsEarlierRegistration() {
    return awaitsEarlierRegistration;
  }

  /** Returns whether the game's transitions call it. */
  public boolean followsTransitions() {
    return isPresent() && batch == null && !isOnHold();
  }

  @Override
  public boolean isOnHold() {
    return awaitsEarlierRegistration || super.isOnHold();
  }

  @Override
  public boolean awaitsFirstInit() {
    return !everInitialized;
  }

  @Override
  public @Nullable String heldUpBy() {
    return batch == null ? null : batch.awaitedListener();
  }

  @Override
  boolean hasHeardNothing() {
    return !initialized
        && initScope == null
        && !(everInitialized && instance() instanceof IGameInitListener)
        && batch == null
        && !awaitsEarlierRegistration;
  }
}
