package io.gameloop.internal.tick;

import java.util.concurrent.atomic.AtomicInteger;

/**
 * Gives each class the number of its call site. Profiles of call sites belong to the JVM, so the
 * numbers do too, whichever loop sees a class first.
 */
final class SiteNumbers extends ClassValue<Short> {
  private final int sites;
  private final AtomicInteger taken = new AtomicInteger();

  SiteNumbers(int sites) {
    this.sites = sites;
  }

  @Override
  protected Short computeValue(Class<?> type) {
    return (short) taken.getAndUpdate(number -> Math.min(number + 1, sites));
  }
}
