package io.gameloop.internal.tick;

/**
 * Calls the elements of one phase.
 *
 * <p>A plain loop has one call site, which sees every class, so the JIT can inline none of them and
 * each call is a search of an interface table. Here each class has a number, and a tree of {@code
 * if}s with identical arms sends it to a call site of its own, where it is inlined. (A {@code
 * switch} would compile to an indirect jump, which processors predict far worse.) A chunk that
 * holds one class gets a whole loop of its own. Classes beyond the last arm share a site, and cost
 * what they would in a plain loop.
 *
 * <p>The subclasses are generated at build time by {@code src/build/GenerateCallSites.java}.
 */
abstract class CallSites {
  final Class<?> type;
  final SiteNumbers numbers;

  CallSites(Class<?> type, int sites) {
    this.type = type;
    this.numbers = new SiteNumbers(sites);
  }

  /** Calls a range of a chunk's targets, and tells the list of each that fails. */
  abstract void callEach(Chunk chunk, int from, int to, CallList list);

  /** Does the same for a whole chunk whose targets share a site and a gate. */
  abstract void callAlike(Chunk chunk, CallList list);
}
