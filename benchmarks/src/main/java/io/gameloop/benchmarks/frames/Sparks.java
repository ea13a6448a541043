package io.gameloop.benchmarks.frames;

/** Short-lived things: 32 are born each frame, about 2,000 a second, and each lives one second. */
abstract class Sparks implements Engine {
  static final int BORN_EACH_FRAME = 32;
  static final int LIFE_FRAMES = 64;

  private long ticks;

  /** Counts one tick of a spark of the given age, and tells whether it was its last. */
  final boolean burn(int age) {
    ticks++;
    return age == LIFE_FRAMES;
  }

  @Override
  public final long result() {
    return ticks;
  }
}
