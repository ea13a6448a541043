package io.gameloop.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** For a long run, set {@code -Dmodel.programs=2000}. */
final class PlayModelTest {
  /** Wakes a scope and halts it again in a step that its clock has not taken. */
  private static final int HALTED_TWICE = 2879;

  static IntStream seeds() {
    return IntStream.concat(
        IntStream.of(HALTED_TWICE), IntStream.range(0, Integer.getInteger("model.programs", 25)));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void gameAgreesWithTheModel(int seed) {
    assertThat(new PlayModel(seed).play(300)).isGreaterThan(1000);
  }
}
