package io.gameloop.internal.thread;

import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Which news ends a nap. A nap that missed its news would outlast the test's timeout. */
@Timeout(60)
final class ParkedWaitTest {
  private static final long DAY = ofDays(1).toNanos();

  private final WaitSet own = new WaitSet();
  private final WaitSet drainers = new WaitSet();

  @Test
  void newsOfItsOwnEndsANap() {
    try (ParkedWait parked = new ParkedWait(own, drainers)) {
      own.wakeAll();
      parked.park(DAY);
      assertThat(parked.isInterrupted()).isFalse();
    }
  }

  @Test
  void interruptEndsANapAndIsSetAgainAtTheEnd() {
    try (ParkedWait parked = new ParkedWait(own, drainers)) {
      Thread.currentThread().interrupt();
      parked.park(DAY);
      parked.park(1);
      assertThat(parked.isInterrupted()).isTrue();
      assertThat(Thread.currentThread().isInterrupted()).isFalse();
    }
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void queuedWorkEndsTheNapOfAThreadThatDrains() {
    try (ParkedWait parked = new ParkedWait(own, drainers)) {
      parked.setDraining(true);
      parked.setDraining(true);
      drainers.wakeAll();
      parked.park(DAY);
      assertThat(parked.isInterrupted()).isFalse();
    }
  }

  @Test
  void threadThatHasStoppedWaitingIsLetGoAndAnotherStaysToBeWoken() throws InterruptedException {
    try (ParkedWait staying = new ParkedWait(own, drainers)) {
      Thread visitor =
          new Thread(
              () -> {
                try (ParkedWait parked = new ParkedWait(own, drainers)) {
                  parked.setDraining(true);
                }
              });
      visitor.start();
      visitor.join();
      WeakReference<Thread> gone = new WeakReference<>(visitor);
      visitor = null;
      for (int i = 0; i < 50 && !gone.refersTo(null); i++) {
        System.gc();
      }
      assertThat(gone.refersTo(null)).isTrue();
      own.wakeAll();
      staying.park(DAY);
    }
  }
}
