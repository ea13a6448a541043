package io.gameloop.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A few random programs as plain JUnit tests, which mutation testing can run and jqwik's cannot.
 */
final class SeededProgramsTest {
  private static final List<Op.Call> BY_WEIGHT =
      Stream.of(Op.Call.values())
          .flatMap(call -> Collections.nCopies(call.weight, call).stream())
          .toList();

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void programsAgreeWithTheModel(int seed) {
    Random random = new Random(seed);
    for (int i = 0; i < 15; i++) {
      Run run = new Run();
      run.play(Stream.generate(() -> anyOp(random)).limit(300).toList());
      assertThat(run.performed()).isPositive();
    }
  }

  private static Op anyOp(Random random) {
    Op.Site[] sites = Op.Site.values();
    return LoopModelTest.op(
        BY_WEIGHT.get(random.nextInt(BY_WEIGHT.size())),
        sites[random.nextInt(sites.length)],
        random.nextInt());
  }
}
