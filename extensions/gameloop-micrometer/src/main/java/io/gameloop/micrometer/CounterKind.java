package io.gameloop.micrometer;

import io.gameloop.diagnostics.LoopStats;

/** The values in a loop's stats that only grow, and so are published as counters. */
enum CounterKind {
  FRAMES,
  FRAME_NANOS,
  OVERRUNS,
  DROPPED_STEPS,
  DROPPED_FRAMES,
  ERRORS,
  UNHANDLED_COMMANDS;

  long read(LoopStats stats) {
    return switch (this) {
      case FRAMES -> stats.frames();
      case FRAME_NANOS -> stats.totalFrameTime().toNanos();
      case OVERRUNS -> stats.overruns();
      case DROPPED_STEPS -> stats.droppedSteps();
      case DROPPED_FRAMES -> stats.droppedFrames();
      case ERRORS -> stats.errors();
      case UNHANDLED_COMMANDS -> stats.unhandledCommands();
    };
  }
}
