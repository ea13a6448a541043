package io.gameloop.internal.thread;

import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.runtime.GameLoop;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
final class LoopLockTest {
  private static final long DAY = ofDays(1).toNanos();

  @AutoClose private final GameLoop loop = new GameLoop();
  private final LoopLock lock = new LoopLock(loop);

  /** Returns a thread that has ended without releasing the lock. */
  private Thread takenForGood() throws InterruptedException {
    Thread gone = new Thread(() -> lock.acquire(0));
    gone.start();
    gone.join();
    return gone;
  }

  @Test
  void lockOfAThreadThatWillNeverRunAgainCanBeSeizedOnce() throws InterruptedException {
    Thread gone = takenForGood();
    assertThat(lock.holder()).isSameAs(gone);
    assertThat(lock.seizeFrom(gone)).isTrue();
    try {
      assertThat(lock.holder()).isSameAs(Thread.currentThread());
      assertThat(LoopLock.active()).containsSame(loop);
      assertThat(lock.seizeFrom(gone)).isFalse();
    } finally {
      lock.release();
    }
    assertThat(LoopLock.active()).isEmpty();
  }

  @Test
  void waitKeepsAnInterrupt() throws InterruptedException {
    takenForGood();
    Thread.currentThread().interrupt();
    assertThat(lock.acquire(1)).isFalse();
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void threadThatHasLentTheLockDoesNotWaitForItsScript() {
    Thread script = new Thread(() -> {});
    lock.acquire(0);
    try {
      lock.handTo(script);
      assertThat(lock.holder()).isSameAs(script);
      assertThat(lock.acquire(DAY)).isFalse();
    } finally {
      lock.handTo(Thread.currentThread());
      lock.release();
    }
  }
}
