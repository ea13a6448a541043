package io.gameloop.benchmarks.frames;

/** Something that runs frames of 1/64 s. */
interface Engine {

  void frame();

  /** A digest of all the work done so far. */
  long result();
}
