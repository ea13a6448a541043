package io.gameloop.internal.order;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** An element as the order sees it. */
public abstract class Ranked {
  /** Valid once {@link Order#refresh} has been called since the last change. */
  public static final Comparator<Ranked> IN_ORDER = (a, b) -> a.place.compareTo(b.place);

  final Class<?> type;
  final Rules rules;
  Place place;
  @Nullable Group group;

  protected Ranked(Class<?> type, Rules rules, int priority, long number) {
    this.type = type;
    this.rules = rules;
    this.place = new Place(priority, number);
  }

  /** Its class, or that of the object behind it if it is a proxy. */
  public final Class<?> type() {
    return type;
  }

  public final int priority() {
    return place.priority();
  }

  /** Called when its place among the others has changed. */
  protected abstract void moved();
}
