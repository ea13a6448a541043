package io.gameloop.internal.error;

import org.jspecify.annotations.Nullable;

/**
 * Heap that all loops share and give up when it runs out. A system that leaks keeps the heap full
 * until it has left its loop, and both naming it and closing that loop take some memory.
 */
public final class HeapReserve {
  /**
   * Just under a megabyte, with the array's header. G1 hands out whole regions only, and in a heap
   * of up to 4 GB an array of this size has one to itself.
   */
  private static final int BYTES = (1 << 20) - 64;

  // Resolved now, since resolving a class takes memory too.
  private static final Class<?> EXHAUSTION = OutOfMemoryError.class;

  private static volatile byte @Nullable [] held;

  private HeapReserve() {}

  public static void replenish() {
    if (held == null) {
      held = new byte[BYTES];
    }
  }

  /** Must come before anything that allocates. */
  public static void releaseFor(Throwable failure) {
    if (EXHAUSTION.isInstance(failure)) {
      held = null;
    }
  }
}
