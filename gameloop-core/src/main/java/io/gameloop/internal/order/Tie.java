package io.gameloop.internal.order;

import java.util.Comparator;

/** The part of an element's position that decides between elements of one priority. */
public interface Tie {
  Comparator<Tie> IN_ORDER = Comparator.comparingLong(Tie::tier).thenComparingLong(Tie::number);

  long tier();

  long number();
}
