package io.gameloop.internal.clock;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A timeline's list and heap, compared with a sorted set. */
final class TimelineTest {
  private static final class Probe extends Alarm {
    long deadline;

    @Override
    public void fire() {}
  }

  private final Clock clock = new Clock();
  private final Timeline timeline = new Timeline(clock, null);
  private final TreeSet<Probe> armed =
      new TreeSet<>(
          Comparator.<Probe>comparingLong(probe -> probe.deadline)
              .thenComparingLong(Probe::sequence));

  @ParameterizedTest(name = "{0} alarms within {1}")
  @CsvSource({"7, 5", "40, 30", "300, 20", "300, 2000"})
  void alarmsComeDueInOrderHoweverOftenTheyAreMoved(int count, int longestDelay) {
    Random random = new Random(count);
    long nextSequence = count;
    List<Probe> probes = Stream.generate(Probe::new).limit(count).toList();
    for (int i = 0; i < count; i++) {
      probes.get(i).setSequence(i);
    }
    for (int round = 0; round < 60; round++) {
      for (int moves = random.nextInt(2 * count); moves > 0; moves--) {
        Probe probe = probes.get(random.nextInt(count));
        armed.remove(probe);
        if (random.nextBoolean() && postpone(probe, random.nextInt(longestDelay), nextSequence++)) {
          continue;
        }
        probe.disarm();
        if (random.nextInt(5) > 0) {
          arm(probe, random.nextInt(longestDelay));
        }
      }
      pass(random.nextInt(longestDelay / 2));
    }
    pass(longestDelay);
    assertThat(armed).isEmpty();
  }

  private void arm(Probe probe, long delay) {
    probe.deadline = timeline.now() + delay;
    probe.arm(timeline, delay);
    armed.add(probe);
  }

  private boolean postpone(Probe probe, long delay, long sequence) {
    boolean postponed = probe.postpone(timeline, delay, sequence);
    if (postponed) {
      probe.deadline = timeline.now() + delay;
      armed.add(probe);
    }
    return postponed;
  }

  private void pass(long time) {
    if (!armed.isEmpty()) {
      assertThat(timeline.nextDeadline()).isLessThanOrEqualTo(armed.first().deadline);
    }
    clock.advance(time);
    while (!armed.isEmpty() && armed.first().deadline <= timeline.now()) {
      assertThat(timeline.pollDue()).isSameAs(armed.pollFirst());
    }
    assertThat(timeline.pollDue()).isNull();
  }
}
