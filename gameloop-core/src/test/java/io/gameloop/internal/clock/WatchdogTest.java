package io.gameloop.internal.clock;

import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

final class WatchdogTest {
  private static final long DAY = ofDays(1).toNanos();
  private final Watchdog watchdog = new Watchdog(DAY);
  private final List<String> overdue = new ArrayList<>();

  @Test
  void eachWatchIsOverdueOnceWhenItsOwnFramesAddUpToTheLimit() {
    watchdog.watch(() -> overdue.add("first"));
    watchdog.check(DAY - 1);
    watchdog.watch(() -> overdue.add("closed")).close();
    watchdog.watch(() -> overdue.add("second"));
    assertThat(overdue).isEmpty();
    watchdog.check(1);
    assertThat(overdue).containsExactly("first");
    watchdog.check(DAY);
    assertThat(overdue).containsExactly("first", "second");
  }
}
