package io.gameloop.internal.tick;

import io.gameloop.internal.collect.ClassCache;

/**
 * Gives each class the number of its call site. Profiles of call sites belong to the JVM, so the
 * numbers do too, whichever loop sees a class first.
 */
final class SiteNumbers {
  private final int sites;
  private final ClassCache<Short> numbers = new ClassCache<>(type -> take());
  private int taken;

  SiteNumbers(int sites) {
    this.sites = sites;
  }

  /** Returns the site of all classes that have none of their own. */
  int shared() {
    return sites;
  }

  short get(Class<?> type) {
    return numbers.get(type);
  }

  /** Runs under the cache's lock. */
  private short take() {
    return (short) (taken < sites ? taken++ : sites);
  }
}
