package io.gameloop.benchmarks.run;

/**
 * Builds sides for {@link Lab#alternate}. It is made through a public constructor without
 * parameters, once for each side.
 */
public interface Sides {
  Side build(String name);
}
