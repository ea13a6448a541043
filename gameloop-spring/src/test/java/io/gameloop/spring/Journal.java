package io.gameloop.spring;

import java.util.ArrayList;
import java.util.List;

/** What the beans of a test did, in order. */
final class Journal {
  private final List<String> entries = new ArrayList<>();

  synchronized void add(String entry) {
    entries.add(entry);
  }

  synchronized List<String> take() {
    List<String> taken = List.copyOf(entries);
    entries.clear();
    return taken;
  }
}
