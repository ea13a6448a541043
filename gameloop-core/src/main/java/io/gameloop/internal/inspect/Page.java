package io.gameloop.internal.inspect;

import static java.util.Objects.requireNonNull;

import io.gameloop.internal.error.Checks;

/**
 * The rows of a snapshot that are wanted.
 *
 * @param filter what a row's class, channel or scope must contain, in any letter case
 */
public record Page(String filter, int offset, int limit) {
  public static final Page ALL = new Page("", 0, Integer.MAX_VALUE);

  public Page {
    requireNonNull(filter, "filter");
    Checks.notNegative(offset, "offset");
    Checks.notNegative(limit, "limit");
  }

  /** Returns whether the match with that index is on this page. */
  boolean holds(int match) {
    return match >= offset && match - offset < limit;
  }
}
