package io.gameloop.reliability;

import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/** Runs some code on several threads at once, each after a random and very short delay. */
final class Race implements AutoCloseable {
  /** {@code -Dreliability.scale=100} runs a hundred times the rounds. */
  private static final int SCALE = Integer.getInteger("reliability.scale", 1);

  private static final int LONGEST_DELAY_NANOS = 200_000;

  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Random random = new Random(1);

  static int rounds(int usually) {
    return usually * SCALE;
  }

  /** Returns when all have, and fails if any did. */
  void run(Runnable... racers) {
    CompletableFuture<?>[] ends = new CompletableFuture<?>[racers.length];
    AtomicInteger absent = new AtomicInteger(racers.length);
    for (int i = 0; i < racers.length; i++) {
      Runnable racer = racers[i];
      long delay = random.nextInt(1 + random.nextInt(LONGEST_DELAY_NANOS));
      ends[i] = CompletableFuture.runAsync(() -> run(racer, absent, delay), threads);
    }
    CompletableFuture.allOf(ends).orTimeout(60, TimeUnit.SECONDS).join();
  }

  private static void run(Runnable racer, AtomicInteger absent, long delayNanos) {
    absent.decrementAndGet();
    while (absent.get() > 0) {
      LockSupport.parkNanos(1);
    }
    for (long start = System.nanoTime(); System.nanoTime() - start < delayNanos; ) {
      Thread.onSpinWait();
    }
    racer.run();
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }
}
