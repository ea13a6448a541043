package io.gameloop.internal.thread;

import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;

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
}
