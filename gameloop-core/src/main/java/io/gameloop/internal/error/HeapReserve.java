package io.gameloop.internal.error;

import org.jspecify.annotations.Nullable;

/**
 * Heap that all loops share and give up when it runs out. A system that leaks keeps the heap full
 * until it has left its loop, and both naming it and closing that loop take some memory.
 */
public final class HeapReserve {
  /**
   * A first log line may start the logging system and open every jar, which takes megabytes. In a
   * large heap G1 gives out whole regions only, and an array of this size has one to itself.
   */
  private static final int BYTES =
      (int) Math.min(Math.max(Runtime.getRuntime().maxMemory() / 2048, 4 << 20), 32 << 20);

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
