package io.gameloop.internal.order;

import io.gameloop.internal.collect.Supertypes;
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

  private final Map<Class<?>, Set<RuleGroup>> instancesOf = new HashMap<>();
  private final Map<Class<?>, Set<RuleGroup>> runningBefore = new HashMap<>();
  private final Map<Class<?>, Set<RuleGroup>> runningAfter = new HashMap<>();
  private final Map<Class<?>, List<Listing>> listings = new HashMap<>();

  /** Takes lists of types, in which each runs before all later ones. */
  RuleIndex(List<List<Class<?>>> lists) {
    for (List<Class<?>> list : lists) {
      for (int i = 0; i < list.size(); i++) {
        listings.computeIfAbsent(list.get(i), type -> new ArrayList<>()).add(new Listing(list, i));
      }
    }
  }

  void add(RuleGroup group) {
    forEachEntry(
        group,
        (index, type) -> index.computeIfAbsent(type, key -> new LinkedHashSet<>(2)).add(group));
  }

  void remove(RuleGroup group) {
    forEachEntry(
        group,
        (index, type) ->
            index.computeIfPresent(
                type, (key, groups) -> groups.remove(group) && groups.isEmpty() ? null : groups));
  }

  private void forEachEntry(
      RuleGroup group, BiConsumer<Map<Class<?>, Set<RuleGroup>>, Class<?>> visit) {
    supertypes(group).forEach(type -> visit.accept(instancesOf, type));
    group.key.rules().before().forEach(type -> visit.accept(runningBefore, type));
    group.key.rules().after().forEach(type -> visit.accept(runningAfter, type));
  }

  /** The groups that must run just before it; itself too, if its rules cover its own class. */
  Set<RuleGroup> earlier(RuleGroup group) {
    return neighbours(group, group.key.rules().after(), runningBefore, -1);
  }

  Set<RuleGroup> later(RuleGroup group) {
    return neighbours(group, group.key.rules().before(), runningAfter, 1);
  }

  private Set<RuleGroup> neighbours(
      RuleGroup group, List<Class<?>> named, Map<Class<?>, Set<RuleGroup>> naming, int direction) {
    Set<RuleGroup> found = new LinkedHashSet<>();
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
  private void addNearest(RuleGroup group, Listing listing, int direction, Set<RuleGroup> found) {
    List<Class<?>> list = listing.list();
    for (int i = listing.position() + direction; i >= 0 && i < list.size(); i += direction) {
      Set<RuleGroup> groups = instancesOf.get(list.get(i));
      if (groups != null) {
        found.addAll(groups);
        if (groups.size() > 1 || !groups.contains(group)) {
          return;
        }
      }
    }
  }

  private static List<Class<?>> supertypes(RuleGroup group) {
    return Supertypes.of(group.key.type());
  }
}
