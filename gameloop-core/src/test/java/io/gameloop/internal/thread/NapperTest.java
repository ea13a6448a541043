package io.gameloop.internal.thread;

import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Which news ends a nap. A nap that missed its news would outlast the test's timeout. */
@Timeout(60)
final class NapperTest {
  private static final long DAY = ofDays(1).toNanos();

  private final Sleepers own = new Sleepers();
  private final Sleepers drainers = new Sleepers();

  @Test
  void newsOfItsOwnEndsANap() {
    try (Napper napper = new Napper(own, drainers)) {
      own.wakeAll();
      napper.nap(DAY);
      assertThat(napper.isInterrupted()).isFalse();
    }
  }

  @Test
  void interruptEndsANapAndIsSetAgainAtTheEnd() {
    try (Napper napper = new Napper(own, drainers)) {
      Thread.currentThread().interrupt();
      napper.nap(DAY);
      napper.nap(1);
      assertThat(napper.isInterrupted()).isTrue();
      assertThat(Thread.currentThread().isInterrupted()).isFalse();
    }
    assertThat(Thread.interrupted()).isTrue();
  }
}
