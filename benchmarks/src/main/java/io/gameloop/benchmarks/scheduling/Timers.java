package io.gameloop.benchmarks.scheduling;

import java.time.Duration;
import java.util.SplittableRandom;

/** Numbered timers that are pending for one to two hours, in some scheduler. */
abstract class Timers {
  static final int PENDING = 100_000;
  static final Runnable NOTHING = () -> {};

  private final SplittableRandom random = new SplittableRandom(1);

  abstract void schedule(int timer, Duration delay);

  abstract void cancel(int timer);

  /** By the scheduler's own count. */
  abstract long pending();

  void close() {}

  final void fill(int count) {
    for (int timer = 0; timer < count; timer++) {
      schedule(timer, anyDelay());
    }
  }

  /** Gives a timer a new delay, in the scheduler's cheapest way. */
  void move(int timer, Duration delay) {
    cancel(timer);
    schedule(timer, delay);
  }

  final void moveAny() {
    move(random.nextInt(PENDING), anyDelay());
  }

  final void replaceAny() {
    int timer = random.nextInt(PENDING);
    cancel(timer);
    schedule(timer, anyDelay());
  }

  private Duration anyDelay() {
    return Duration.ofMillis(random.nextLong(3_600_000, 7_200_000));
  }
}
