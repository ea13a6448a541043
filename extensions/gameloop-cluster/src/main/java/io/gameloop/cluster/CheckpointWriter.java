package io.gameloop.cluster;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.gameloop.cluster.RoomTable.Checkpoint;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.LongAdder;

/** Writes the checkpoints of many rooms in few statements. Any thread may call it. */
final class CheckpointWriter {
  private static final int BATCH_ROWS = 64;
  private static final int BATCH_BYTES = 4 << 20;

  /** How long a checkpoint waits for others, unless its room stands still until it is written. */
  private static final long LINGER_MILLIS = 40;

  private record Write(Checkpoint checkpoint, CompletableFuture<Boolean> accepted) {}

  private final RoomTable table;
  private final ScheduledExecutorService thread;
  private final Deque<Write> waiting = new ArrayDeque<>();
  private final LongAdder refused = new LongAdder();

  CheckpointWriter(RoomTable table, ScheduledExecutorService thread) {
    this.table = table;
    this.thread = thread;
  }

  /** The future has false if this node no longer owns the room, and fails if the store does. */
  synchronized CompletableFuture<Boolean> write(Checkpoint checkpoint) {
    Write write = new Write(checkpoint, new CompletableFuture<>());
    if (checkpoint.release()) {
      thread.execute(this::flush);
      waiting.addFirst(write);
    } else {
      if (waiting.isEmpty()) {
        thread.schedule(this::flush, LINGER_MILLIS, MILLISECONDS);
      }
      waiting.addLast(write);
    }
    return write.accepted();
  }

  /** Returns how many checkpoints the store has refused, because another node had the room. */
  long refused() {
    return refused.sum();
  }

  private void flush() {
    for (List<Write> batch = nextBatch(); !batch.isEmpty(); batch = nextBatch()) {
      try {
        writeBatch(batch);
      } catch (SQLException | RuntimeException failure) {
        batch.forEach(write -> write.accepted().completeExceptionally(failure));
      }
    }
  }

  private void writeBatch(List<Write> batch) throws SQLException {
    int missing = batch.size() - table.write(batch.stream().map(Write::checkpoint).toList());
    refused.add(missing);
    for (Write write : batch) {
      // The count does not say which were refused, but writing each again does.
      write.accepted().complete(missing == 0 || table.write(List.of(write.checkpoint())) == 1);
    }
  }

  private synchronized List<Write> nextBatch() {
    List<Write> batch = new ArrayList<>();
    Set<String> ids = new HashSet<>();
    long bytes = 0;
    while (!waiting.isEmpty()
        && batch.size() < BATCH_ROWS
        && bytes < BATCH_BYTES
        && ids.add(waiting.getFirst().checkpoint().id())) {
      bytes += waiting.getFirst().checkpoint().save().length;
      batch.add(waiting.removeFirst());
    }
    return batch;
  }

  /** Forgets a room's waiting checkpoints, which would be refused once it has been let go. */
  synchronized void withdraw(String id) {
    waiting.removeIf(write -> write.checkpoint().id().equals(id));
  }
}
