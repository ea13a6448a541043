package io.gameloop.internal.tick;

/**
 * Calls the elements of one phase.
 *
 * <p>A plain loop has one call site, which sees every class, so the JIT can inline none of them and
 * each call is a search of an interface table. Here each class has a number, and a call site of its
 * own, where it is inlined. There are three ways to reach that site:
 *
 * <ul>
 *   <li>Classes are numbered in the order of their first calls, so a game's systems mostly have
 *       consecutive numbers. Such a row of calls falls from one site straight into the next.
 *   <li>A chunk that holds one class gets a whole loop of its own.
 *   <li>Any other call goes through a tree of {@code if}s with identical arms. (A {@code switch}
 *       would compile to an indirect jump, which processors predict far worse.)
 * </ul>
 *
 * <p>Classes beyond the last site share one, and cost what they would in a plain loop.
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

  /** Does the same for a range that is one of the chunk's {@link Rows}. */
  abstract void callRow(Chunk chunk, int from, int to, CallList list);

  /** Does the same for a whole chunk whose targets share a site and a gate. */
  abstract void callAlike(Chunk chunk, CallList list);
}
