package io.gameloop.debugger;

import java.util.List;
import java.util.Locale;

/** The part of a long list that a browser is looking at. */
record Page(String filter, int offset) {
  static final int SIZE = 100;

  static Page of(Parameters query) {
    return new Page(query.text("filter", ""), query.wholeNumber("offset", 0, Integer.MAX_VALUE));
  }

  /** The rows of a whole list that are on this page. */
  <T> List<T> of(List<T> all) {
    return all.stream().skip(offset).limit(SIZE).toList();
  }

  /** Whether the name contains the filter, in any letter case. */
  boolean matches(String name) {
    return name.toLowerCase(Locale.ROOT).contains(filter.toLowerCase(Locale.ROOT));
  }
}
