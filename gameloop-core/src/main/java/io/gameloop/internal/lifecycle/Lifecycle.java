package io.gameloop.internal.lifecycle;

import io.gameloop.GameLoopChannels;
import io.gameloop.internal.channel.Channels;
import io.gameloop.internal.clock.Watchdog;
import io.gameloop.internal.coroutine.Coroutines;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.error.ErrorSource;
import io.gameloop.internal.order.ElementOrder;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.thread.LoopThread;
import io.gameloop.internal.tick.CallLists;
import java.util.ArrayDeque;

/**
 * The parts that call listeners, and the rule for when each may. Calls made in a pass only leave
 * work with these parts; {@link #settle} does it once the pass has ended.
 */
public final class Lifecycle {
  final LoopThread thread;
  final ErrorReporter errors;
  final Channels channels;
  final ElementOrder order;
  final CallLists phases;
  final Watchdog closeTimeouts;
  final Surroundings surroundings;
  final ScopeNode root = new ScopeNode("", null, GameLoopChannels.DEFAULT);

  final Game game;
  final ListenerCalls calls;
  final Roster roster;
  final Scopes scopes = new Scopes(this);
  final Arrivals arrivals = new Arrivals(this);
  final Departures departures = new Departures(this);
  final Transitions transitions = new Transitions(this);
  final Shutdown shutdown = new Shutdown(this);

  private final ArrayDeque<Runnable> afterPass = new ArrayDeque<>(0);
  private boolean unsettled;

  public Lifecycle(
      Coroutines coroutines,
      ElementOrder order,
      CallLists phases,
      long closeTimeoutNanos,
      Surroundings surroundings) {
    this.thread = coroutines.thread();
    this.errors = coroutines.scheduler().errors();
    this.channels = coroutines.scheduler().channels();
    this.order = order;
    this.phases = phases;
    this.closeTimeouts = new Watchdog(closeTimeoutNanos);
    this.surroundings = surroundings;
    this.game = new Game(channels, errors);
    this.calls = new ListenerCalls(coroutines);
    this.roster = new Roster(this);
  }

  /**
   * Does all that has been left for the end of a pass, and throws what must leave the frame.
   *
   * @param catchUp whether new elements catch up too, as they do before a pass
   */
  public void settle(boolean catchUp) {
    errors.rethrow();
    if (unsettled) {
      work(catchUp);
    }
  }

  private void work(boolean catchUp) {
    transitions.beginChain();
    arrivals.beginChain();
    boolean moved = true;
    while (moved) {
      moved =
          runAfterPass()
              || departures.advance()
              || transitions.advance()
              || (catchUp && arrivals.advance());
    }
    unsettled = arrivals.canAdvance();
    errors.rethrow();
  }

  private boolean runAfterPass() {
    Runnable work = afterPass.poll();
    if (work != null) {
      try {
        work.run();
      } catch (Throwable failure) {
        errors.report(ErrorSource.of(work), "task", failure);
      }
    }
    return work != null;
  }

  /** Leaves some work for the end of the current pass or listener. */
  public void afterPass(Runnable work) {
    afterPass.add(work);
    unsettle();
  }

  void unsettle() {
    unsettled = true;
  }

  /** Whether work is left that a drain would do. */
  public boolean isUnsettled() {
    return unsettled;
  }

  public void beginFrame(long deltaNanos) {
    transitions.beginFrame();
    if (channels.isFrameTimeInUse()) {
      channels.advanceFrameTime(deltaNanos);
    }
    checkWaits(deltaNanos);
  }

  /** Warns of slow listeners, and ends the waits of a close whose timeout has passed. */
  public void checkWaits(long frameNanos) {
    calls.checkPatience(frameNanos);
    closeTimeouts.check(0);
  }

  /** Goes on as if the listener that is being called had returned. */
  public void abandonCallback() {
    calls.runSequels();
    shutdown.goFirstIfAsked();
    unsettle();
  }

  public ScopeNode root() {
    return root;
  }

  public Game game() {
    return game;
  }

  public Roster roster() {
    return roster;
  }

  public Scopes scopes() {
    return scopes;
  }

  public Transitions transitions() {
    return transitions;
  }

  public Shutdown shutdown() {
    return shutdown;
  }

  public ListenerCalls calls() {
    return calls;
  }
}
