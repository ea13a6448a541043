package io.gameloop.benchmarks.run;

/**
 * One side of a comparison, ready to run.
 *
 * @param operations how many operations one call of the work makes; figures are for one of them
 * @param work what is timed. It must leave its results in the heap, or the JIT may drop it.
 * @param check runs once at the end, and throws if the work was not done
 */
public record Side(int operations, Runnable work, Runnable check) {
  public Side(Runnable work, Runnable check) {
    this(1, work, check);
  }
}
