package io.gameloop.cluster;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A node's own threads. They do all that blocks or takes long, so that no actor or loop does. */
final class Workers {
  private static final long RETRY_MILLIS = 200;
  private static final int CORES = Runtime.getRuntime().availableProcessors();

  private final ClassLoader loader = Thread.currentThread().getContextClassLoader();

  final ExecutorService queries = upTo(4, "store");
  final ScheduledExecutorService writer = single("checkpoints");
  final ScheduledExecutorService heartbeat = single("heartbeat");
  final ScheduledExecutorService timer = single("timer");
  final ExecutorService encoders = upTo(Math.max(1, CORES / 2), "encoder");

  /** There are many, because a Spring room holds its builder until its first frame. */
  final ExecutorService builders = upTo(Math.max(16, CORES), "builder");

  /** It grows, because a listener may block. */
  final ExecutorService listeners = Executors.newCachedThreadPool(named("listener"));

  /** Completes the futures that users hold. It grows if they wait for others in a continuation. */
  final ExecutorService callbacks =
      new ForkJoinPool(Math.max(2, CORES), this::newCallbackThread, null, true);

  private volatile boolean closed;

  /** Runs a task on an executor. The future fails if the task does, or if that has shut down. */
  static <T extends @Nullable Object> CompletableFuture<T> call(
      Executor executor, Callable<T> task) {
    CompletableFuture<T> result = new CompletableFuture<>();
    try {
      executor.execute(
          () -> {
            try {
              result.complete(task.call());
            } catch (Throwable failure) {
              result.completeExceptionally(failure);
            }
          });
    } catch (RejectedExecutionException shutDown) {
      result.completeExceptionally(shutDown);
    }
    return result;
  }

  /** Returns the failure that a dependent future has wrapped. */
  static Throwable unwrap(Throwable failure) {
    return failure instanceof CompletionException && failure.getCause() != null
        ? failure.getCause()
        : failure;
  }

  /** Makes attempts until one succeeds, or until the node has shut down. */
  <T> CompletableFuture<T> retry(Supplier<CompletableFuture<T>> attempt) {
    CompletableFuture<T> result = new CompletableFuture<>();
    retry(attempt, result);
    return result;
  }

  private <T> void retry(Supplier<CompletableFuture<T>> attempt, CompletableFuture<T> result) {
    CompletableFuture.completedFuture(attempt)
        .thenCompose(Supplier::get)
        .whenComplete(
            (value, failure) -> {
              if (failure == null) {
                result.complete(value);
              } else if (closed) {
                result.completeExceptionally(failure);
              } else {
                CompletableFuture.delayedExecutor(RETRY_MILLIS, MILLISECONDS, Runnable::run)
                    .execute(() -> retry(attempt, result));
              }
            });
  }

  /** Runs users' code off the calling thread, or on it once the node has shut down. */
  void callBack(Runnable action) {
    try {
      callbacks.execute(action);
    } catch (RejectedExecutionException shutDown) {
      action.run();
    }
  }

  /** No thread is interrupted, since that would close H2's file in the middle of a write. */
  void shutDown() {
    closed = true;
    List.of(queries, writer, heartbeat, timer, encoders, builders, listeners, callbacks)
        .forEach(ExecutorService::shutdown);
  }

  /** Gives the statements under way a moment to end, so that the database can be closed. */
  void awaitStoreThreads() throws InterruptedException {
    for (ExecutorService each : List.of(queries, writer, heartbeat)) {
      each.awaitTermination(1, SECONDS);
    }
  }

  private ExecutorService upTo(int threads, String job) {
    ThreadPoolExecutor pool =
        new ThreadPoolExecutor(
            threads, threads, 60, SECONDS, new LinkedBlockingQueue<>(), named(job));
    pool.allowCoreThreadTimeOut(true);
    return pool;
  }

  private ScheduledExecutorService single(String job) {
    return Executors.newSingleThreadScheduledExecutor(named(job));
  }

  private ThreadFactory named(String job) {
    AtomicInteger count = new AtomicInteger();
    return task -> {
      Thread thread = new Thread(task, "gameloop-cluster-" + job + "-" + count.incrementAndGet());
      thread.setDaemon(true);
      thread.setContextClassLoader(loader);
      return thread;
    };
  }

  private ForkJoinWorkerThread newCallbackThread(ForkJoinPool pool) {
    ForkJoinWorkerThread thread = ForkJoinPool.defaultForkJoinWorkerThreadFactory.newThread(pool);
    thread.setName("gameloop-cluster-callback");
    thread.setContextClassLoader(loader);
    return thread;
  }
}
