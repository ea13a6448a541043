package io.gameloop.internal.order;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** An element as the order sees it. */
public abstract class OrderNode {
  /** Valid once {@link ElementOrder#refresh} has been called since the last change. */
  public static final Comparator<OrderNode> IN_ORDER = (a, b) -> a.sortKey.compareTo(b.sortKey);

  final Class<?> type;
  final Rules rules;
  SortKey sortKey;
  @Nullable RuleGroup group;

  protected OrderNode(Class<?> type, Rules rules, int priority, long tier, long number) {
    this.type = type;
    this.rules = rules;
    this.sortKey = new SortKey(priority, tier, number);
  }

  /** Its class, or that of the object behind it if it is a proxy. */
  public final Class<?> type() {
    return type;
  }

  /** Returns what decides its ties. It is immutable. */
  public final Tie tie() {
    return sortKey;
  }

  public final int priority() {
    return sortKey.priority();
  }

  /** Called when its place among the others has changed. */
  protected abstract void moved();
}
