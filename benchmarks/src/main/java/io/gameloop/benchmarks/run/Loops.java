package io.gameloop.benchmarks.run;

import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;

/** Loops driven by hand. */
public final class Loops {
  /** 1/64 s, which a float holds exactly, so that every engine computes the same results. */
  public static final long FRAME_NANOS = 15_625_000;

  public static final float FRAME_SECONDS = 1f / 64;

  private Loops() {}

  /** A playing loop that takes one fixed step a frame. */
  public static GameLoop playing() {
    return start(idle());
  }

  public static GameLoop idle() {
    return new GameLoop(GameLoopConfig.defaults().withFixedRate(64));
  }

  public static GameLoop start(GameLoop loop) {
    loop.startAsync().join();
    return loop;
  }
}
