package io.gameloop.internal.coroutine;

import org.jspecify.annotations.Nullable;

/**
 * Starts coroutines, which may start others without end. An overflow of the stack is carried out of
 * such a chain before it is reported: a logger that first runs on a full stack can fail to
 * initialize, and then stays broken for the whole JVM.
 */
final class StackOverflowGuard {
  /** A start that is no deeper than this has stack to spare. */
  private static final int SHALLOW = 16;

  private int depth;
  private @Nullable Coroutine cutShort;

  void start(Coroutine coroutine) {
    depth++;
    try {
      coroutine.takeFirstStep();
    } catch (StackOverflowError overflow) {
      // No calls here, as there may be no room for one.
      coroutine.nextCutShort = cutShort;
      cutShort = coroutine;
      throw overflow;
    } finally {
      depth--;
    }
    while (depth < SHALLOW && cutShort != null) {
      Coroutine stopped = cutShort;
      cutShort = stopped.nextCutShort;
      stopped.nextCutShort = null;
      stopped.end();
    }
  }

  boolean mustCarryOut(Throwable failure) {
    return depth > SHALLOW && failure instanceof StackOverflowError;
  }
}
