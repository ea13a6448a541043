package io.gameloop.internal.monitor;

import io.gameloop.internal.error.Platform;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.function.LongSupplier;

/**
 * Tells for how long garbage collectors have held up the JVM. No other class of the library uses
 * {@code java.lang.management}, which Android and small runtime images lack.
 */
@Platform.NotOnAndroid
final class CollectorClock implements LongSupplier {
  private final GarbageCollectorMXBean[] pauses;

  private CollectorClock() {
    // ZGC and Shenandoah report their concurrent cycles beside their pauses.
    pauses =
        ManagementFactory.getGarbageCollectorMXBeans().stream()
            .filter(collector -> !collector.getName().endsWith("Cycles"))
            .toArray(GarbageCollectorMXBean[]::new);
  }

  /** Is declared with the interface, so that callers can be verified without loading this class. */
  static LongSupplier create() {
    return new CollectorClock();
  }

  /** Returns the nanoseconds so far, which move in whole milliseconds. */
  @Override
  public long getAsLong() {
    long millis = 0;
    for (GarbageCollectorMXBean collector : pauses) {
      millis += Math.max(0, collector.getCollectionTime());
    }
    return millis * 1_000_000;
  }
}
