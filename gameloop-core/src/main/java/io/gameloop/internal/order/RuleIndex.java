package io.gameloop.internal.order;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** Finds which groups a group must run before or after, without comparing it with each one. */
final class RuleIndex {
  private record Listing(List<Class<?>> list, int position) {}

  private final Map<Class<?>, Set<Group>> instancesOf = new HashMap<>();
  private final Map<Class<?>, Set<Group>> runningBefore = new HashMap<>();
  private final Map<Class<?>, Set<Group>> runningAfter = new HashMap<>();
  private final Map<Class<?>, List<Listing>> listings = new HashMap<>();

  /** Takes lists of types, in which each runs before all later ones. */
  RuleIndex(List<List<Class<?>>> lists) {
    for (List<Class<?>> list : lists) {
      for (int i = 0; i < list.size(); i++) {
        listings.computeIfAbsent(list.get(i), type -> new ArrayList<>()).add(new Listing(list, i));
      }
    }
  }

  void add(Group group) {
    forEachEntry(
        group,
        (index, type) -> index.computeIfAbsent(type, key -> new LinkedHashSet<>(2)).add(group));
  }

  void remove(Group group) {
    forEachEntry(
        group,
        (index, type) ->
            index.computeIfPresent(
                type, (key, groups) -> groups.remove(group) && groups.isEmpty() ? null : groups));
  }

  private void forEachEntry(Group group, BiConsumer<Map<Class<?>, Set<Group>>, Class<?>> visit) {
    supertypes(group).forEach(type -> visit.accept(instancesOf, type));
    group.key.rules().before().forEach(type -> visit.accept(runningBefore, type));
    group.key.rules().after().forEach(type -> visit.accept(runningAfter, type));
  }

  /** The groups that must run just before it; itself too, if its rules cover its own class. */
  Set<Group> earlier(Group group) {
    return neighbours(group, group.key.rules().after(), runningBefore, -1);
  }

  Set<Group> later(Group group) {
    return neighbours(group, group.key.rules().before(), runningAfter, 1);
  }

  private Set<Group> neighbours(
      Group group, List<Class<?>> named, Map<Class<?>, Set<Group>> naming, int direction) {
    Set<Group> found = new LinkedHashSet<>();
    for (Class<?> type : named) {
      found.addAll(instancesOf.getOrDefault(type, Set.of()));
    }
    for (Class<?> type : supertypes(group)) {
      found.addAll(naming.getOrDefault(type, Set.of()));
      for (Listing listing : listings.getOrDefault(type, List.of())) {
        addNearest(group, listing, direction, found);
      }
    }
    return found;
  }

  /** The nearest listed type with another group is enough: that group orders the rest. */
  private void addNearest(Group group, Listing listing, int direction, Set<Group> found) {
    List<Class<?>> list = listing.list();
    for (int i = listing.position() + direction; i >= 0 && i < list.size(); i += direction) {
      Set<Group> groups = instancesOf.get(list.get(i));
      if (groups != null) {
        found.addAll(groups);
        if (groups.size() > 1 || !groups.contains(group)) {
          return;
        }
      }
    }
  }

  private static List<Class<?>> supertypes(Group group) {
    List<Class<?>> types = new ArrayList<>();
    for (Class<?> type = group.key.type(); type != null; type = type.getSuperclass()) {
      types.add(type);
    }
    for (int i = 0; i < types.size(); i++) {
      for (Class<?> implemented : types.get(i).getInterfaces()) {
        if (!types.contains(implemented)) {
          types.add(implemented);
        }
      }
    }
    return types;
  }
}
