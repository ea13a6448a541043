package io.gameloop.internal.monitor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import org.junit.jupiter.api.Test;

/** The bounds on random counts are so wide that chance cannot break them. */
class EventSamplerTest {
  private static final long SECOND = 1_000_000_000;

  private final EventSampler sampler = new EventSampler();
  private long now = 1L << 50;

  @Test
  void everyEventIsChosenUpToTheLimit() {
    for (int second = 0; second < 3; second++) {
      assertThat(offerForASecond(1_000).cardinality()).isEqualTo(1_000);
    }
  }

  @Test
  void aFloodIsCutToTheLimitFromItsFirstSecond() {
    assertThat(offerForASecond(100_000).cardinality()).isEqualTo(1_000);
    for (int second = 0; second < 5; second++) {
      assertThat(offerForASecond(100_000).cardinality()).isBetween(600, 1_000);
    }
  }

  @Test
  void aLastingFloodIsSampledThroughoutEachSecond() {
    offerForASecond(100_000);

    BitSet chosen = offerForASecond(100_000);

    assertThat(chosen.get(0, 50_000).cardinality()).isGreaterThan(300);
    assertThat(chosen.get(50_000, 100_000).cardinality()).isGreaterThan(300);
  }

  @Test
  void everyEventIsChosenAgainSoonAfterAFlood() {
    offerForASecond(100_000);
    offerForASecond(50);
    offerForASecond(50);

    assertThat(offerForASecond(50).cardinality()).isEqualTo(50);
  }

  @Test
  void aResetForgetsAFloodAtOnce() {
    offerForASecond(100_000);

    sampler.reset();

    assertThat(offerForASecond(1_000).cardinality()).isEqualTo(1_000);
  }

  /** Offers evenly spaced events, and returns the positions of those that were chosen. */
  private BitSet offerForASecond(int events) {
    BitSet chosen = new BitSet();
    for (int i = 0; i < events; i++) {
      chosen.set(i, sampler.sample(now + i * SECOND / events));
    }
    now += SECOND;
    return chosen;
  }

  @Test
  void aLastingFloodIsSampledToTheEndOfEachLaterSecond() {
    for (int second = 0; second < 3; second++) {
      offerForASecond(100_000);
    }
    assertThat(offerForASecond(100_000).get(50_000, 100_000).cardinality()).isGreaterThan(300);
  }
}
