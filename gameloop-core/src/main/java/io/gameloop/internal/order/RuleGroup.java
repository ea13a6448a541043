package io.gameloop.internal.order;

import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The elements of one class with the same rules. Rules relate groups, so members cost no edges. */
final class RuleGroup {
  record Key(Class<?> type, Rules rules) {}

  static final Comparator<OrderNode> BY_KEY = (a, b) -> a.sortKey.compareOwnKeys(b.sortKey);

  final Key key;
  final NavigableSet<OrderNode> members = new TreeSet<>(BY_KEY);

  /** Whether its rules cover its own class, so that a second member would close a cycle. */
  boolean exclusive;

  /** The groups that it waits for, as of the last sort. */
  List<RuleGroup> earlier = List.of();

  /** Whether any group waits for it, as of the last sort or of its opening. */
  boolean awaited;

  /** The position of the last element that its members wait for. */
  private @Nullable SortKey barrier;

  RuleGroup(Key key) {
    this.key = key;
  }

  void add(OrderNode member) {
    member.group = this;
    member.sortKey = member.sortKey.following(barrier);
    members.add(member);
  }

  /** Gives a member its own key back. */
  void unadvance(OrderNode member) {
    member.sortKey = member.sortKey.unadvanced().following(barrier);
    member.moved();
  }

  /** Moves the members behind all that they wait for, which must already be in place. */
  void follow() {
    SortKey last = null;
    for (RuleGroup group : earlier) {
      SortKey end = group.members.last().sortKey;
      last = last == null || end.compareTo(last) > 0 ? end : last;
    }
    if (last == barrier) {
      return;
    }
    barrier = last;
    for (OrderNode member : members) {
      SortKey sortKey = member.sortKey.following(last);
      if (sortKey != member.sortKey) {
        member.sortKey = sortKey;
        member.moved();
      } else if (!sortKey.isAnchored()) {
        return; // Its key alone puts it behind the barrier, and so does each later member's.
      }
    }
  }
}
