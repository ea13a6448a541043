package io.gameloop.internal.save;

import io.gameloop.GameLoopException;
import io.gameloop.Subscription;
import io.gameloop.internal.message.Tasks;
import io.gameloop.internal.thread.Journal;
import io.gameloop.internal.thread.LoopThread;
import io.gameloop.internal.thread.StageWatch;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The slow work of a replayed game's listeners, each held until the recording says it has ended.
 */
final class HeldWork {
  private static final long POLL_NANOS = 1_000_000;

  private static final class Work {
    final Consumer<@Nullable Throwable> ended;
    volatile @Nullable Throwable failure;
    volatile boolean done;

    Work(Consumer<@Nullable Throwable> ended) {
      this.ended = ended;
    }
  }

  private final PlacedJournal journal;
  private final LoopThread thread;
  private final Tasks tasks;
  private final Map<Long, Work> held = new LinkedHashMap<>();
  private volatile boolean released;

  HeldWork(PlacedJournal journal, Tasks tasks) {
    this.journal = journal;
    this.thread = journal.thread;
    this.tasks = tasks;
  }

  Subscription watch(long number, CompletionStage<?> stage, Consumer<@Nullable Throwable> ended) {
    Work work = new Work(ended);
    Subscription watch = StageWatch.add(stage, failure -> done(number, work, failure));
    held.put(number, work);
    return () -> {
      watch.close();
      held.remove(number);
    };
  }

  private void done(long number, Work work, @Nullable Throwable failure) {
    work.failure = failure;
    work.done = true;
    // What a callback ends, it ended at the same point in the recording.
    if (released || (thread.isInside() && !journal.inUnrecordedCall)) {
      thread.workEnded(Journal.HARMLESS, () -> end(number));
    }
  }

  /** Lets some work end, and first waits for it if it is late. It ignores work that it lacks. */
  void awaitAndEnd(long number) {
    Work work = held.get(number);
    long warnAt = System.nanoTime() + thread.slowWaitNanos();
    boolean warned = false;
    while (work != null && !work.done) {
      if (!runOutsideTask()) {
        LockSupport.parkNanos(POLL_NANOS);
      }
      if (Thread.currentThread().isInterrupted()) {
        throw new GameLoopException("Interrupted while the replay waited for a listener's work");
      }
      if (!warned && System.nanoTime() - warnAt >= 0) {
        warned = true;
        thread
            .log()
            .warn("The replay is still waiting for work that had ended here when recorded.");
      }
    }
    end(number);
  }

  /** The work may end by handing a task to the loop. */
  private boolean runOutsideTask() {
    Object task = thread.queue().takeOutsideTask();
    if (task != null) {
      journal.beginOutside(Journal.HARMLESS);
      try {
        tasks.run(task);
      } finally {
        journal.endOutside();
      }
    }
    return task != null;
  }

  private void end(long number) {
    Work work = held.remove(number);
    if (work != null) {
      work.ended.accept(work.failure);
    }
  }

  /** Lets all work end as soon as it is done, from now on. */
  void release() {
    released = true;
    for (Map.Entry<Long, Work> entry : new ArrayList<>(held.entrySet())) {
      if (entry.getValue().done) {
        end(entry.getKey());
      }
    }
  }
}
