package io.gameloop.reliability;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Waits for what other threads do, and fails rather than hang. */
final class Await {
  private static final long LIMIT_NANOS = TimeUnit.SECONDS.toNanos(60);

  private Await() {}

  static void until(String what, BooleanSupplier condition) {
    long start = System.nanoTime();
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() - start > LIMIT_NANOS) {
        throw new AssertionError("Gave up waiting for " + what);
      }
      LockSupport.parkNanos(100_000);
    }
  }

  /** Blocks for as long as the JVM lives. */
  static void forever() {
    new CompletableFuture<Void>().join();
  }
}
