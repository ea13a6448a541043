package io.gameloop.runtime;

import java.util.ArrayList;
import java.util.List;

/** What callbacks did, in order, on whichever thread. */
final class Journal {
  private final List<String> entries = new ArrayList<>();

  synchronized void add(String entry) {
    entries.add(entry);
  }

  /** Returns the entries, with spaces between, and forgets them. */
  synchronized String take() {
    String taken = String.join(" ", entries);
    entries.clear();
    return taken;
  }
}
