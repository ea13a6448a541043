package io.gameloop.internal.lifecycle;

import static java.util.Objects.requireNonNull;

import io.gameloop.IGameDestroyListener;
import io.gameloop.IGameElement;
import io.gameloop.IGameInitListener;
import io.gameloop.IGamePausedListener;
import io.gameloop.IGameResumedListener;
import io.gameloop.IGameStartedListener;
import io.gameloop.IGameStoppedListener;
import io.gameloop.Transition;
import io.gameloop.internal.order.OrderNode;
import java.util.Comparator;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What one element's listeners have heard. Every call to them is made here, and only when {@link
 * #needs} allows it, which is what keeps their sequence true however the element came and went.
 */
final class Life {
  static final Comparator<Life> IN_ORDER =
      (a, b) -> OrderNode.IN_ORDER.compare(a.entry.member(), b.entry.member());

  final Entry entry;
  private final Lifecycle loop;
  private final IGameElement element;

  boolean everInitialized;
  private boolean initialized;
  private boolean started;
  private boolean paused;

  /** The batch with which it is catching up. The game's transitions pass it by meanwhile. */
  @Nullable Batch batch;

  @Nullable Departure departure;

  /** The same element's earlier stay, until that has heard destroy; and its later one. */
  @Nullable Life predecessor;

  @Nullable Life successor;

  private @Nullable ScopeLease initScope;
  private @Nullable ScopeLease runScope;
  private @Nullable ListenerCall call;
  private Cue hearing = Cue.INIT;
  private @Nullable Walk walk;

  Life(Entry entry) {
    this.entry = entry;
    this.loop = entry.loop;
    this.element = entry.element;
    this.everInitialized = !(element instanceof IGameInitListener);
  }

  static boolean isNeededBy(IGameElement element) {
    return hearsTransitions(element) || element instanceof IGameDestroyListener;
  }

  static boolean hearsTransitions(IGameElement element) {
    return element instanceof IGameInitListener
        || element instanceof IGameStartedListener
        || element instanceof IGamePausedListener
        || element instanceof IGameResumedListener
        || element instanceof IGameStoppedListener;
  }

  boolean isUntouched() {
    return !initialized
        && initScope == null
        && !(everInitialized && element instanceof IGameInitListener)
        && batch == null
        && predecessor == null;
  }

  boolean needs(Cue cue) {
    return switch (cue) {
      case INIT -> !initialized;
      case START -> initialized && !started;
      case PAUSE_OR_RESUME -> started && paused != shouldPause();
      case STOP -> started;
    };
  }

  private boolean shouldPause() {
    return !loop.game.pauseReasons().isEmpty() || entry.member().channel().isPauseWanted();
  }

  /** Tells it a cue that it needs. The walk hears when the listener and its work are done. */
  void hear(Cue cue, Walk from) {
    hearing = cue;
    walk = from;
    switch (cue) {
      case INIT -> {
        forgetInit();
        call("onInit", element instanceof IGameInitListener it ? it::onInit : null);
      }
      case START -> {
        started = true;
        call("onStartGame", element instanceof IGameStartedListener it ? it::onStartGame : null);
      }
      case PAUSE_OR_RESUME -> {
        paused = !paused;
        if (paused) {
          call("onPauseGame", element instanceof IGamePausedListener it ? it::onPauseGame : null);
        } else {
          call(
              "onResumeGame", element instanceof IGameResumedListener it ? it::onResumeGame : null);
        }
      }
      case STOP -> {
        started = false;
        paused = false;
        call("onStopGame", element instanceof IGameStoppedListener it ? it::onStopGame : null);
      }
    }
  }

  private void call(String callback, @Nullable Consumer<Transition> listener) {
    if (listener == null) {
      heard(callback, null);
      return;
    }
    ScopeLease scope = lease();
    call =
        new ListenerCall(
            loop.calls,
            entry.placement.type(),
            callback,
            scope::get,
            requireNonNull(walk),
            hearing == Cue.STOP,
            failure -> heard(callback, failure));
    call.run(listener);
  }

  private ScopeLease lease() {
    if (hearing == Cue.INIT) {
      initScope = new ScopeLease(entry);
      return initScope;
    }
    // An element whose owner has closed still gets a scope that works until its stop is done.
    if (runScope == null || runScope.isSpent()) {
      runScope = new ScopeLease(entry);
    }
    return runScope;
  }

  private void heard(String callback, @Nullable Throwable failure) {
    call = null;
    if (failure != null) {
      loop.calls.runThen(
          () -> loop.errors.reportWithoutThrowing(entry.member().errorSource(), callback, failure),
          () -> endCall(failure));
      return;
    }
    if (hearing == Cue.INIT) {
      initialized = true;
      everInitialized = true;
      entry.admit();
    }
    endCall(null);
  }

  private void endCall(@Nullable Throwable failure) {
    if (hearing == Cue.STOP) {
      loop.calls.runThen(this::closeRunScope, () -> releaseWalk(failure));
    } else {
      releaseWalk(failure);
    }
  }

  private void releaseWalk(@Nullable Throwable failure) {
    Walk waiting = walk;
    walk = null;
    if (waiting != null) {
      waiting.heard(this, failure);
    }
  }

  @Nullable ListenerCall call() {
    return call;
  }

  /** Stops waiting for its listener's work, if that is still running. */
  void giveUp() {
    ListenerCall waiting = call;
    if (waiting != null) {
      call = null;
      waiting.giveUp();
      Throwable failure = waiting.failure();
      if (failure != null) {
        loop.errors.reportWithoutThrowing(
            entry.member().errorSource(), waiting.callback(), failure);
      }
      endCall(null);
    }
  }

  /** Frees whoever waits for it. Stop work goes on, for its departure to wait for. */
  void beginLeaving() {
    if (hearing == Cue.STOP) {
      releaseWalk(null);
    } else {
      giveUp();
    }
  }

  void handCallTo(Walk next) {
    walk = next;
  }

  /** Makes it need an init, and closes the scope of the last. */
  void forgetInit() {
    initialized = false;
    ScopeLease ended = initScope;
    initScope = null;
    if (ended != null) {
      ended.end();
    }
  }

  private void closeRunScope() {
    ScopeLease ended = runScope;
    runScope = null;
    if (ended != null) {
      ended.end();
    }
  }

  void closeScopes() {
    closeRunScope();
    forgetInit();
  }

  void destroy() {
    if (element instanceof IGameDestroyListener listener) {
      try {
        listener.onDestroy();
      } catch (Throwable failure) {
        loop.errors.reportWithoutThrowing(entry.member().errorSource(), "onDestroy", failure);
      }
    }
  }
}
