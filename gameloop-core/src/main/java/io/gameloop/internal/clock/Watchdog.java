package io.gameloop.internal.clock;

import static java.util.Objects.requireNonNull;

import io.gameloop.Subscription;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/**
 * Acts on waits that outlast one fixed limit. It has no thread: the loop checks it in each frame
 * and drain.
 */
public final class Watchdog {
  private final long limit;
  private final ArrayDeque<Watch> watches = new ArrayDeque<>(0);
  private long frameTime;

  /** Spares an idle frame a look at the queue, which would be a cache miss or two. */
  private boolean watching;

  public Watchdog(long limitNanos) {
    this.limit = limitNanos;
  }

  public long limit() {
    return limit;
  }

  /** Runs an action once the limit has passed, unless the result is closed first. */
  public Subscription watch(Runnable overdue) {
    dropEnded();
    Watch watch = new Watch(overdue, System.nanoTime(), frameTime);
    watches.add(watch);
    watching = true;
    return watch;
  }

  /**
   * Runs the actions of overdue watches.
   *
   * @param frameNanos frame time since the last check; a watch is overdue once either that or real
   *     time reaches the limit
   */
  public void check(long frameNanos) {
    if (!watching) {
      return;
    }
    frameTime += frameNanos;
    for (Watch watch = dropEnded(); watch != null && isOverdue(watch); watch = dropEnded()) {
      Runnable overdue = requireNonNull(watch.overdue);
      watch.close();
      overdue.run();
    }
    watching = !watches.isEmpty();
  }

  private boolean isOverdue(Watch watch) {
    return frameTime - watch.frameTime >= limit || System.nanoTime() - watch.realTime >= limit;
  }

  private @Nullable Watch dropEnded() {
    Watch oldest = watches.peek();
    while (oldest != null && oldest.overdue == null) {
      watches.poll();
      oldest = watches.peek();
    }
    return oldest;
  }

  private static final class Watch implements Subscription {
    final long realTime;
    final long frameTime;
    @Nullable Runnable overdue;

    Watch(Runnable overdue, long realTime, long frameTime) {
      this.overdue = overdue;
      this.realTime = realTime;
      this.frameTime = frameTime;
    }

    @Override
    public void close() {
      overdue = null;
    }
  }
}
