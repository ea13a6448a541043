package io.gameloop.testkit.contract;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** What happened in one test, as "who.what", from whichever thread. */
final class Journal {
  static final long PATIENCE_SECONDS = 30;

  private final List<String> entries = new ArrayList<>();
  private final Map<String, CompletableFuture<Thread>> firstSeen = new HashMap<>();

  synchronized void add(String entry) {
    entries.add(entry);
    firstSeen(entry).complete(Thread.currentThread());
  }

  /** Waits for an entry, and returns the thread that first wrote it. */
  Thread await(String entry) {
    return firstSeen(entry).orTimeout(PATIENCE_SECONDS, SECONDS).join();
  }

  /** Returns the entries of the given kinds, in order. */
  synchronized List<String> of(String... kinds) {
    List<String> wanted = List.of(kinds);
    return entries.stream()
        .filter(entry -> wanted.contains(entry.substring(entry.indexOf('.') + 1)))
        .toList();
  }

  /** Asserts that, among the entries of the kinds that are expected, these are all. */
  void assertHas(String... expected) {
    String[] kinds = new String[expected.length];
    for (int i = 0; i < kinds.length; i++) {
      kinds[i] = expected[i].substring(expected[i].indexOf('.') + 1);
    }
    assertEquals(List.of(expected), of(kinds));
  }

  synchronized void clear() {
    entries.clear();
  }

  private synchronized CompletableFuture<Thread> firstSeen(String entry) {
    return firstSeen.computeIfAbsent(entry, key -> new CompletableFuture<>());
  }
}
