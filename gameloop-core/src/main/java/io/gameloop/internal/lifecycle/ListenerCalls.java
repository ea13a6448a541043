package io.gameloop.internal.lifecycle;

import io.gameloop.GameScope;
import io.gameloop.Subscription;
import io.gameloop.Transition;
import io.gameloop.internal.clock.Watchdog;
import io.gameloop.internal.coroutine.Coroutines;
import io.gameloop.internal.error.Text;
import io.gameloop.internal.thread.LoopThread;
import java.util.ArrayDeque;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the listener calls of one loop share. */
public final class ListenerCalls {
  final Coroutines coroutines;
  final LoopThread thread;
  final Deadlocks deadlocks;
  private final Watchdog slowWaitNanos;
  private int waiting;

  /** What must follow each piece of users' code that is running, innermost first. */
  private final ArrayDeque<Runnable> sequels = new ArrayDeque<>(0);

  ListenerCalls(Coroutines coroutines) {
    this.coroutines = coroutines;
    this.thread = coroutines.thread();
    this.deadlocks = new Deadlocks(thread);
    this.slowWaitNanos = new Watchdog(thread.slowWaitNanos());
  }

  /**
   * Calls a listener that is not an element's, and so holds up no transition of the game.
   *
   * @param done hears once, perhaps before this returns, with the unreported failure or null
   * @return closing it gives up the wait, and {@code done} is then never called
   */
  public Subscription call(
      Lane lane,
      Class<?> type,
      String callback,
      Supplier<GameScope> scope,
      Consumer<Transition> listener,
      Consumer<@Nullable Throwable> done) {
    ListenerCall call = new ListenerCall(this, type, callback, scope, lane, false, done);
    call.run(listener);
    return () -> thread.signal(call::giveUp);
  }

  Subscription beginWait(ListenerCall call) {
    waiting++;
    coroutines.scheduler().channels().setFrameTimeInUse(true);
    return slowWaitNanos.watch(
        () ->
            thread
                .log()
                .warn(
                    "Still waiting, after "
                        + Text.duration(slowWaitNanos.limit())
                        + ", for the work that "
                        + call
                        + " gave to waitFor. The timers of a halted channel do not advance; pass a"
                        + " Routine for what needs time."));
  }

  void endWait() {
    coroutines.scheduler().channels().setFrameTimeInUse(--waiting > 0);
  }

  void checkPatience(long frameNanos) {
    slowWaitNanos.check(frameNanos);
  }

  /** Runs something that may call {@code System.exit}, and a sequel that a close must not miss. */
  void runThen(Runnable usersCode, Runnable sequel) {
    sequels.push(sequel);
    try {
      usersCode.run();
    } finally {
      sequels.pop();
    }
    sequel.run();
  }

  /** Goes on in place of a thread that is inside {@code System.exit}. */
  void runSequels() {
    while (!sequels.isEmpty()) {
      sequels.pop().run();
    }
  }
}
