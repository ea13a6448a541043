package io.gameloop.benchmarks.run;

import static io.gameloop.benchmarks.run.Checks.expect;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class AlternatingProbeTest {
  /** A side is named for how many sides its copy of this class should have built in the end. */
  public static final class Counting implements Sides {
    private static final List<String> BUILT = new ArrayList<>();
    long[] latest = {};

    @Override
    public Side build(String name) {
      BUILT.add(name);
      return new Side(
          4,
          () -> latest = new long[100],
          () -> expect("Sides that share a class", BUILT.size(), name.charAt(0) - '0'));
    }
  }

  @Test
  void sidesShareClassesOnlyWhenAsked() throws Exception {
    Figures figures = measure("1a,1b," + Lab.sharingCode("2a", "2b"));
    // A quarter of 100 longs and the array's header.
    assertThat(figures.get("1a bytes")).isBetween(202.0, 208.0);
    assertThat(figures.get("2b")).isPositive();
  }

  @Test
  void wrongWorkFailsTheRun() {
    assertThatThrownBy(() -> measure("2a"))
        .hasMessage("Sides that share a class should be 2, but was 1");
  }

  private static Figures measure(String sides) throws Exception {
    return Probe.run(AlternatingProbe.class, Counting.class.getName() + "," + sides, Effort.QUICK);
  }
}
