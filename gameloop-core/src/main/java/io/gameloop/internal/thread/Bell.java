package io.gameloop.internal.thread;

import io.gameloop.Subscription;
import io.gameloop.internal.fault.Log;
import org.jspecify.annotations.Nullable;

/**
 * Tells those who could drain a loop that it has work: threads that wait for its futures, and a
 * host that supplies frames only on demand. Any thread may ring it.
 */
public final class Bell {
  private final Log log;
  private final Sleepers drainers = new Sleepers();
  private volatile @Nullable Runnable host;
  private volatile boolean hostTold;

  Bell(Log log) {
    this.log = log;
  }

  Sleepers drainers() {
    return drainers;
  }

  public void setHost(@Nullable Runnable wake) {
    host = wake;
    hostTold = false;
  }

  /** The host hears once, until it drains. */
  public void ring() {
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
  public Subscription ringAfter(long nanos) {
    return host == null ? () -> {} : AlarmClock.after(nanos, this::ring);
  }

  /** Called before the queue is run, so that the host hears of later work again. */
  public void rearm() {
    if (hostTold) {
      hostTold = false;
    }
  }
}
