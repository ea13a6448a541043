package io.gameloop.internal.inspect;

import io.gameloop.internal.scope.ScopeNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Counts the rows that match a filter, and makes only those that are on the page. */
final class Rows<T> {
  private final Page page;
  private final String filter;

  // A large loop has few distinct names, and its frames wait while they are searched.
  private final Map<String, Boolean> matching = new HashMap<>();

  private final List<T> listed = new ArrayList<>();
  private int matches;
  private int unlisted;

  Rows(Page page) {
    this.page = page;
    this.filter = page.filter().toLowerCase(Locale.ROOT);
  }

  /** Counts a row if it matches, and returns whether it is to be {@link #add}ed. */
  boolean wants(String name, String detail, ScopeNode scope) {
    boolean match =
        filter.isEmpty() || contains(name) || contains(detail) || contains(scope.name());
    return match && page.holds(matches++);
  }

  private boolean contains(String text) {
    return matching.computeIfAbsent(text, key -> key.toLowerCase(Locale.ROOT).contains(filter));
  }

  /** Counts rows that are known to match, and to lie beyond the page. */
  void countUnlisted(int rows) {
    unlisted = rows;
  }

  void add(T row) {
    listed.add(row);
  }

  List<T> listed() {
    return List.copyOf(listed);
  }

  int matches() {
    return matches + unlisted;
  }
}
