package io.gameloop.benchmarks.hosting;

import io.gameloop.IGameTickable;
import io.gameloop.benchmarks.frames.Particles;
import io.gameloop.benchmarks.run.Loops;
import io.gameloop.benchmarks.run.Samples;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;

/** A playing loop at 20 Hz. */
final class Room {
  static final long PERIOD_NANOS = 50_000_000;
  private static final GameLoopConfig CONFIG = GameLoopConfig.defaults().withFixedRate(20);

  final GameLoop loop = Loops.start(new GameLoop(CONFIG));

  /** When its frames started, for up to ten seconds. */
  private long[] starts = {};

  private int frames;

  /** Gives it systems that note when its frames start, and then each keep busy for a while. */
  Room busyWith(int systems) {
    starts = new long[200];
    loop.add((IGameTickable) delta -> starts[frames++ % starts.length] = System.nanoTime());
    for (int i = 0; i < systems; i++) {
      Particles particles = new Particles(i, 64);
      loop.add(
          (IGameTickable)
              delta -> {
                for (int step = 0; step < 16; step++) {
                  particles.step(delta / 16);
                }
              });
    }
    return this;
  }

  void forgetFrames() {
    frames = 0;
  }

  /**
   * Adds the lateness of each frame due in a window. A host chooses a room's phase, so frames are
   * held to the 50 ms grid through the most punctual of them. A frame that never ran is late by the
   * whole window.
   */
  void addLateness(long from, long to, Samples lateness) {
    int first = 0;
    while (first < frames && starts[first] - from < 0) {
      first++;
    }
    int due = (int) ((to - from) / PERIOD_NANOS) - 1;
    int ran = Math.min(due, frames - first);
    long earliest = Long.MAX_VALUE;
    for (int i = 0; i < ran; i++) {
      earliest = Math.min(earliest, starts[first + i] - from - i * PERIOD_NANOS);
    }
    for (int i = 0; i < due; i++) {
      long late = i < ran ? starts[first + i] - from - i * PERIOD_NANOS - earliest : to - from;
      lateness.add((double) late);
    }
  }
}
