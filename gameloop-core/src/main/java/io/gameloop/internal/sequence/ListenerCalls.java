package io.gameloop.internal.sequence;

import io.gameloop.Subscription;
import io.gameloop.internal.channel.Channels;
import io.gameloop.internal.clock.Watchdog;
import io.gameloop.internal.coroutine.Coroutines;
import io.gameloop.internal.error.Log;
import io.gameloop.internal.error.Text;
import io.gameloop.internal.monitor.Profiler;
import io.gameloop.internal.thread.LoopThread;
import java.util.ArrayDeque;

/** The state that the {@link ListenerCall}s of one loop share. */
public final class ListenerCalls {
  final LoopThread thread;
  final Coroutines coroutines;
  final DeadlockDetector deadlocks;
  final Profiler profiler;
  private final Channels channels;
  private final Log log;

  private final Watchdog slowWaits;
  private int waiting;
  private long workCount;

  /** What must follow each piece of users' code that is running, innermost first. */
  private final ArrayDeque<Runnable> continuations = new ArrayDeque<>(0);

  public ListenerCalls(
      LoopThread thread, Coroutines coroutines, Channels channels, Log log, Profiler profiler) {
    this.profiler = profiler;
    this.thread = thread;
    this.coroutines = coroutines;
    this.channels = channels;
    this.log = log;
    this.deadlocks = new DeadlockDetector(thread);
    this.slowWaits = new Watchdog(thread.slowWaitNanos());
  }

  /** Returns the number of stages that listeners have given to {@code waitFor} so far. */
  public long workCount() {
    return workCount;
  }

  long countWork() {
    return ++workCount;
  }

  /** Runs users' code, which may call {@code System.exit}, and then what a close must not miss. */
  public void runThen(Runnable usersCode, Runnable continuation) {
    continuations.push(continuation);
    try {
      usersCode.run();
    } finally {
      continuations.pop();
    }
    continuation.run();
  }

  /** Goes on in place of a thread that is inside {@code System.exit}. */
  public void runContinuations() {
    while (!continuations.isEmpty()) {
      continuations.pop().run();
    }
  }

  /** Warns of work that has been waited for too long, given the frame time since the last check. */
  public void warnOfSlowWork(long frameNanos) {
    slowWaits.check(frameNanos);
  }

  /** Counts a wait for the named listener's work, until the result is closed. */
  Subscription beginWait(String call) {
    waiting++;
    channels.setFrameTimeInUse(true);
    Subscription warning =
        slowWaits.watch(
            () ->
                log.warn(
                    "Still waiting, after "
                        + Text.duration(slowWaits.limit())
                        + ", for the work that "
                        + call
                        + " gave to waitFor. The timers of a halted channel do not advance; pass a"
                        + " Routine for what needs time."));
    return () -> {
      warning.close();
      channels.setFrameTimeInUse(--waiting > 0);
    };
  }
}
