package io.gameloop.examples.balls;

/**
 * Random numbers by the SplitMix64 algorithm. Unlike {@code java.util.Random}, it gives access to
 * its whole state, so a saved game can go on with the same numbers.
 */
public final class SeededRandom {
  private long state;

  public SeededRandom(long seed) {
    state = seed;
  }

  /** Returns a number between the two bounds. */
  float between(float low, float high) {
    float share = (nextLong() >>> 40) * 0x1p-24f;
    return low + share * (high - low);
  }

  long nextLong() {
    state += 0x9e3779b97f4a7c15L;
    long bits = (state ^ (state >>> 30)) * 0xbf58476d1ce4e5b9L;
    bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
    return bits ^ (bits >>> 31);
  }

  long state() {
    return state;
  }

  void setState(long state) {
    this.state = state;
  }
}
