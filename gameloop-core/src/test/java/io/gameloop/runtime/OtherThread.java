package io.gameloop.runtime;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** One thread besides the test's own, made on first use. */
final class OtherThread implements AutoCloseable {
  private static final long LIMIT_SECONDS = 30;

  private final ExecutorService executor = Executors.newSingleThreadExecutor();

  void run(Runnable task) {
    await(start(task));
  }

  <T> T get(Supplier<T> task) {
    return await(CompletableFuture.supplyAsync(task, executor));
  }

  CompletableFuture<Void> start(Runnable task) {
    return CompletableFuture.runAsync(task, executor);
  }

  /** Starts the task and returns once it is blocked or over. */
  CompletableFuture<Void> startAndLetBlock(Runnable task) {
    CompletableFuture<Thread> begun = new CompletableFuture<>();
    CompletableFuture<Void> over =
        start(
            () -> {
              begun.complete(Thread.currentThread());
              task.run();
            });
    Thread thread = await(begun);
    spinUntil(() -> thread.getState() != Thread.State.RUNNABLE);
    return over;
  }

  Thread thread() {
    return get(Thread::currentThread);
  }

  static <T> T await(Future<T> future) {
    try {
      return future.get(LIMIT_SECONDS, SECONDS);
    } catch (ExecutionException | InterruptedException | TimeoutException e) {
      throw new AssertionError("The wait ended badly", e);
    }
  }

  static void spinUntil(BooleanSupplier condition) {
    long began = System.nanoTime();
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() - began > SECONDS.toNanos(LIMIT_SECONDS)) {
        throw new AssertionError("The condition never came true");
      }
      LockSupport.parkNanos(200_000);
    }
  }

  @Override
  public void close() {
    executor.shutdownNow();
  }
}
