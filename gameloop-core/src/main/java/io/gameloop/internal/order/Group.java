package io.gameloop.internal.order;

import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The elements of one class with the same rules. Rules relate groups, so members cost no edges. */
final class Group {
  record Key(Class<?> type, Rules rules) {}

  private static final Comparator<Ranked> BY_KEY = (a, b) -> a.place.compareKeys(b.place);

  final Key key;
  final NavigableSet<Ranked> members = new TreeSet<>(BY_KEY);

  /** Whether its rules cover its own class, so that a second member would close a cycle. */
  boolean exclusive;

  /** The groups that it waits for, as of the last sort. */
  List<Group> earlier = List.of();

  /** Whether any group waits for it, as of the last sort. */
  boolean awaited;

  /** The place of the last element that its members wait for. */
  private @Nullable Place barrier;

  Group(Key key) {
    this.key = key;
  }

  void add(Ranked member) {
    member.group = this;
    member.place = member.place.following(barrier);
    members.add(member);
  }

  /** Moves the members behind all that they wait for, which must already be in place. */
  void follow() {
    Place last = null;
    for (Group group : earlier) {
      Place end = group.members.last().place;
      last = last == null || end.compareTo(last) > 0 ? end : last;
    }
    if (last == barrier) {
      return;
    }
    barrier = last;
    for (Ranked member : members) {
      Place place = member.place.following(last);
      if (place != member.place) {
        member.place = place;
        member.moved();
      } else if (!place.isAnchored()) {
        return; // Its key alone puts it behind the barrier, and so does each later member's.
      }
    }
  }
}
