package io.gameloop.examples.balls;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class SeededRandomTest {
  private final SeededRandom random = new SeededRandom(7);

  @Test
  void givesTheNumbersOfTheJdksSplitMix64() {
    SplittableRandom reference = new SplittableRandom(7);
    for (int i = 0; i < 100; i++) {
      assertThat(random.nextLong()).isEqualTo(reference.nextLong());
    }
  }

  @Test
  void goesOnFromASavedState() {
    random.nextLong();
    SeededRandom restored = new SeededRandom(0);
    restored.setState(random.state());

    for (int i = 0; i < 100; i++) {
      assertThat(restored.between(12, 19)).isEqualTo(random.between(12, 19)).isBetween(12f, 19f);
    }
  }
}
