package io.gameloop.cluster;

import java.time.Duration;
import java.util.concurrent.Callable;

/** Waits for conditions, for far longer than any should take on a loaded machine. */
final class Await {
  static final Duration PATIENCE = Duration.ofSeconds(90);

  private Await() {}

  static void until(String what, Callable<Boolean> condition) {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    try {
      while (!condition.call()) {
        if (System.nanoTime() - deadline > 0) {
          throw new AssertionError("Waited in vain until " + what);
        }
        Thread.sleep(25);
      }
    } catch (Exception e) {
      throw new AssertionError("Could not wait until " + what, e);
    }
  }
}
