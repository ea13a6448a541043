package io.gameloop.internal.thread;

import io.gameloop.Subscription;
import io.gameloop.internal.error.Log;
import org.jspecify.annotations.Nullable;

/**
 * Tells those who could drain a loop that it has work: threads that wait for its futures, and a
 * host that supplies frames only on demand. Any thread may call it.
 */
public final class WorkSignal {
  private final Log log;
  private final WaitSet drainers = new WaitSet();
  private volatile @Nullable Runnable host;
  private volatile boolean hostTold;

  WorkSignal(Log log) {
    this.log = log;
  }

  WaitSet drainers() {
    return drainers;
  }

  public void setHost(@Nullable Runnable wake) {
    host = wake;
    hostTold = false;
  }

  /** The host hears once, until it drains. */
  public void signalWork() {
    drainers.wakeAll();
    Runnable wake = host;
    if (wake != null && !hostTold) {
      hostTold = true;
      try {
        wake.run();
      } catch (Throwable failure) {
        log.error("The adapter failed when told of queued work", failure);
      }
    }
  }

  /** Has an on-demand host drain after some time, as it may supply no frame until then. */
  public Subscription signalWorkAfter(long nanos) {
    return host == null ? () -> {} : RealTimeTimer.after(nanos, this::signalWork);
  }

  /** Called before the queue is run, so that the host hears of later work again. */
  public void rearm() {
    if (hostTold) {
      hostTold = false;
    }
  }
}
