package io.gameloop.benchmarks.frames;

/** A digest of calls that depends on their order and their arguments. */
final class Trace {
  private long ordered;
  private long events;

  void add(int call, float argument) {
    ordered = ordered * 31 + call + Float.floatToRawIntBits(argument);
  }

  /** Counts a call whose place among others of its kind does not matter. */
  void count() {
    events++;
  }

  long digest() {
    return ordered + events;
  }
}
