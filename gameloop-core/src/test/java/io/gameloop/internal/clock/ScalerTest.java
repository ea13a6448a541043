package io.gameloop.internal.clock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScalerTest {
  @ParameterizedTest
  @ValueSource(floats = {0, 1e-7f, 0.3f, 1 / 3f, 0.7f, 1, 2.5f, 1234.567f})
  void totalDoesNotDependOnHowTheTimeIsDivided(float factor) {
    Random random = new Random(1);
    long scale = Scaler.billionths(factor);
    Scaler scaler = new Scaler();
    long real = 0;
    long scaled = 0;
    for (int i = 0; i < 1000; i++) {
      long delta = random.nextLong(3_000_000_000L);
      real += delta;
      scaled += scaler.scale(delta, scale);
    }

    assertThat(scaled).isEqualTo(Scaler.round(real, scale));
    assertThat((double) scaled).isCloseTo(real * (double) factor, within(1 + scaled * 1e-7));
  }

  @Test
  void hugeResultSaturates() {
    assertThat(Scaler.round(Nanos.LONGEST_FRAME, Scaler.billionths(Float.MAX_VALUE)))
        .isEqualTo(Nanos.LONGEST_FRAME);
  }
}
