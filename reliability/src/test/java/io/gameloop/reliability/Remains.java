package io.gameloop.reliability;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;

/** Watches for objects, heap and threads that outlive their use. */
final class Remains {
  private final Set<Thread> threadsBefore = Thread.getAllStackTraces().keySet();
  private final Queue<Reference<?>> watched = new ConcurrentLinkedQueue<>();

  <T> T watch(T object) {
    watched.add(new WeakReference<>(object));
    return object;
  }

  void assertCollected() {
    assertThat(watched).isNotEmpty();
    for (int attempt = 0; attempt < 30 && !watched.isEmpty(); attempt++) {
      // Gives threads that are ending, and the JVM's cleaners, time to let go.
      LockSupport.parkNanos(attempt * 10_000_000L);
      System.gc();
      watched.removeIf(reference -> reference.refersTo(null));
    }
    Map<String, Integer> kept = new TreeMap<>();
    for (Reference<?> reference : watched) {
      Object object = reference.get();
      if (object != null) {
        kept.merge(object.getClass().getName(), 1, Integer::sum);
      }
    }
    assertThat(kept).as("objects still reachable").isEmpty();
  }

  void assertNoNewThreads() {
    try {
      Await.until("threads to end", () -> newThreads().isEmpty());
    } catch (AssertionError timedOut) {
      assertThat(newThreads()).isEmpty();
    }
  }

  /** Leaves out the JDK's own threads for running virtual ones. */
  private List<String> newThreads() {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> !threadsBefore.contains(thread))
        .map(Thread::getName)
        .filter(name -> !name.matches("ForkJoinPool-\\d+-.*|VirtualThread-.*"))
        .toList();
  }

  static long heapInUse() {
    long least = Long.MAX_VALUE;
    // The serial collector leaves some dead objects in place in three full collections of four.
    for (int i = 0; i < 4; i++) {
      System.gc();
      least =
          Math.min(least, Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory());
    }
    return least;
  }
}
