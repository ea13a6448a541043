package io.gameloop.internal.order;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;

/**
 * Lets a new element go ahead of those that wait for it, rather than move them all behind it, where
 * the order comes out the same. See {@link SortKey}.
 *
 * <p>An element's key is only ever compared with those of elements that could run in its place, and
 * never with one that waits for it. So its key may be advanced past any number of those, as long as
 * it passes no other. When a later element breaks that, all advanced elements go back to their
 * keys.
 */
final class AdvancedKeys {
  private final RuleIndex index;

  /** The advanced elements of each group that has any, by key. */
  private final Map<RuleGroup, NavigableSet<OrderNode>> byGroup = new LinkedHashMap<>(0);

  AdvancedKeys(RuleIndex index) {
    this.index = index;
  }

  /** Takes all advances back if one would pass a new element wrongly, and returns whether so. */
  boolean makeWayFor(OrderNode element, RuleGroup group) {
    if (byGroup.isEmpty() || !isPassed(element, group)) {
      return false;
    }
    byGroup.forEach((each, members) -> members.forEach(each::unadvance));
    byGroup.clear();
    return true;
  }

  private boolean isPassed(OrderNode element, RuleGroup group) {
    for (Map.Entry<RuleGroup, NavigableSet<OrderNode>> entry : byGroup.entrySet()) {
      OrderNode next = entry.getValue().higher(element);
      if (next != null
          && next.sortKey.compareKeys(element.sortKey) < 0
          && !index.later(entry.getKey()).contains(group)) {
        return true;
      }
    }
    return false;
  }

  /** Advances an element that is about to join a group, if that saves more work than it takes. */
  void tryToAdvance(OrderNode element, RuleGroup group, Collection<RuleGroup> all) {
    Set<RuleGroup> waiting = index.later(group);
    waiting.remove(group);
    int waiters = 0;
    for (RuleGroup each : waiting) {
      waiters += each.members.size();
    }
    if (waiters < all.size()) {
      return;
    }
    SortKey floor = null;
    for (RuleGroup each : all) {
      OrderNode last = waiting.contains(each) ? null : each.members.lower(element);
      if (last != null && (floor == null || last.sortKey.compareKeys(floor) > 0)) {
        floor = last.sortKey;
      }
    }
    SortKey first = element.sortKey;
    for (RuleGroup each : waiting) {
      SortKey earliest = each.members.first().sortKey;
      first = earliest.compareKeys(first) < 0 ? earliest : first;
    }
    SortKey advanced = element.sortKey.advancedTo(first);
    if (first != element.sortKey
        && advanced.compareKeys(first) < 0
        && (floor == null || advanced.compareKeys(floor) > 0)) {
      element.sortKey = advanced;
      byGroup.computeIfAbsent(group, unused -> new TreeSet<>(RuleGroup.BY_KEY)).add(element);
    }
  }

  void remove(OrderNode element, RuleGroup group) {
    if (element.sortKey.isAdvanced()) {
      byGroup.computeIfPresent(
          group, (key, members) -> members.remove(element) && members.isEmpty() ? null : members);
    }
  }
}
