package io.gameloop.host;

import org.jspecify.annotations.Nullable;

/** What the {@link Timetable} gives one thread to do next. Reused, so a pool makes no garbage. */
final class Round {
  static final PacedLoop[] NO_LOOPS = {};

  final int thread;

  /** The loops to serve, in order. */
  PacedLoop[] loops = NO_LOOPS;

  /** Their batch; null if they are only to be drained. */
  @Nullable Batch batch;

  /** The batch's deadline when it was taken, which tells this round of it from later ones. */
  long deadline;

  long takenAt;

  /** With no loops to serve, how long to sleep. */
  long idleNanos;

  Round(int thread) {
    this.thread = thread;
  }
}
