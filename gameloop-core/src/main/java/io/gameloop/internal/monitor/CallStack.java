package io.gameloop.internal.monitor;

import io.gameloop.diagnostics.TimedCall;
import io.gameloop.internal.clock.Nanos;
import io.gameloop.internal.error.Platform;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Times calls within calls, and writes each to a {@link FrameLog} as it ends. */
final class CallStack {
  /** Calls that lie deeper count as part of their caller. */
  static final int DEEPEST = 128;

  /** The collectors are asked only if this long has passed between two readings of the clock. */
  private static final long SUSPICIOUS_NANOS = 500_000;

  private static final Origin COLLECTION = new Origin("Garbage collection");

  final FrameLog log;
  private final LongSupplier clock;
  private final @Nullable LongSupplier collected;
  private final long[] startedAt = new long[DEEPEST];

  /** For each depth, the time of the calls that have ended there within the current caller. */
  private final long[] nanosAtDepth = new long[DEEPEST + 1];

  private long lastReading;
  private long lastCollected;

  CallStack(String loopName, LongSupplier clock) {
    this.log = new FrameLog(loopName);
    this.clock = clock;
    // The collectors' time means nothing beside a clock that a test moves by hand.
    boolean seesCollections =
        clock == Nanos.SYSTEM_CLOCK && Platform.has("java.lang.management.ManagementFactory");
    this.collected = seesCollections ? CollectorClock.create() : null;
    restart(seesCollections ? clock.getAsLong() : 0);
  }

  /** Forgets what has happened while timing was off. */
  void restart(long now) {
    log.discardCalls();
    nanosAtDepth[0] = 0;
    lastReading = now;
    lastCollected = collected == null ? 0 : collected.getAsLong();
  }

  /** Reads the clock while the given number of calls are open. */
  long read(int depth) {
    long now = clock.getAsLong();
    if (now - lastReading >= SUSPICIOUS_NANOS) {
      findCollection(depth, now);
    }
    lastReading = now;
    return now;
  }

  /** Takes a reading that was made elsewhere. Short collections so far are then forgotten. */
  void reach(int depth, long now) {
    findCollection(depth, now);
    lastReading = now;
  }

  private void findCollection(int depth, long now) {
    long total = collected == null ? 0 : collected.getAsLong();
    long took = Math.min(total - lastCollected, now - lastReading);
    lastCollected = total;
    if (took >= SUSPICIOUS_NANOS && log.admits(TimedCall.Kind.GARBAGE_COLLECTION, took)) {
      log.add(TimedCall.Kind.GARBAGE_COLLECTION, depth, now - took, took, took);
      log.name(COLLECTION, "", "", "");
      nanosAtDepth[depth] += took;
    }
  }

  void begin(int depth, long now) {
    startedAt[depth] = now;
    nanosAtDepth[depth + 1] = 0;
  }

  void beginAtLastReading(int depth) {
    begin(depth, lastReading);
  }

  /** Ends the call at a depth, and returns its own time. */
  long end(
      int depth,
      long now,
      TimedCall.Kind kind,
      Origin code,
      String detail,
      String owner,
      String scope) {
    long took = Math.max(0, now - startedAt[depth]);
    long self = Math.max(0, took - nanosAtDepth[depth + 1]);
    if (log.admits(kind, took)) {
      log.add(kind, depth, startedAt[depth], took, self);
      log.name(code, detail, owner, scope);
      nanosAtDepth[depth] += took;
    }
    return self;
  }

  /** Returns the time of the outermost calls since this was last called. */
  long takeOutermostNanos() {
    long nanos = nanosAtDepth[0];
    nanosAtDepth[0] = 0;
    return nanos;
  }
}
