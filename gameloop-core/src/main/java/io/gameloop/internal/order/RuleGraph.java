package io.gameloop.internal.order;

import static java.util.Objects.requireNonNull;

import io.gameloop.GameLoopException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The groups of a loop that has rules. It refuses cycles, and puts each group in its place. */
final class RuleGraph {
  private final RuleIndex index;
  private final AdvancedKeys advancedKeys;
  private final Map<RuleGroup.Key, RuleGroup> groups = new LinkedHashMap<>();
  private final List<RuleGroup> sorted = new ArrayList<>();
  private boolean unsorted;
  private boolean stale;

  RuleGraph(List<List<Class<?>>> lists) {
    index = new RuleIndex(lists);
    advancedKeys = new AdvancedKeys(index);
  }

  void add(OrderNode element) {
    RuleGroup.Key key = new RuleGroup.Key(element.type, element.rules);
    RuleGroup group = groups.get(key);
    if (group == null) {
      group = open(key);
    } else if (group.exclusive) {
      throw cycle(List.of(group, group));
    }
    stale |= advancedKeys.makeWayFor(element, group);
    if (group.awaited) {
      advancedKeys.tryToAdvance(element, group, groups.values());
    }
    group.add(element);
    stale |= group.awaited;
  }

  void remove(OrderNode element) {
    RuleGroup group = requireNonNull(element.group);
    element.group = null;
    group.members.remove(element);
    advancedKeys.remove(element, group);
    stale |= group.awaited;
    if (group.members.isEmpty()) {
      groups.remove(group.key);
      index.remove(group);
      unsorted |= group.awaited || !group.earlier.isEmpty();
    }
  }

  /** Returns whether there was anything to do. */
  boolean refresh() {
    boolean changed = unsorted || stale;
    if (unsorted) {
      sort();
      sorted.forEach(RuleGroup::follow);
      // These cannot move before the next sort, and would keep their classes loaded until then.
      sorted.removeIf(group -> group.earlier.isEmpty());
    } else if (stale) {
      sorted.forEach(RuleGroup::follow);
    }
    unsorted = false;
    stale = false;
    return changed;
  }

  private RuleGroup open(RuleGroup.Key key) {
    RuleGroup group = new RuleGroup(key);
    index.add(group);
    Set<RuleGroup> earlier = index.earlier(group);
    Set<RuleGroup> later = index.later(group);
    group.exclusive = earlier.remove(group);
    later.remove(group);
    List<RuleGroup> cycle = earlier.isEmpty() ? List.of() : pathBack(group, later, earlier);
    if (!cycle.isEmpty()) {
      index.remove(group);
      throw cycle(cycle);
    }
    groups.put(key, group);
    group.awaited = !later.isEmpty();
    unsorted |= !earlier.isEmpty() || !later.isEmpty();
    return group;
  }

  /** The shortest way from a new group, through those after it, to one before it; or none. */
  private List<RuleGroup> pathBack(RuleGroup start, Set<RuleGroup> later, Set<RuleGroup> earlier) {
    Map<RuleGroup, RuleGroup> cameFrom = new HashMap<>();
    later.forEach(group -> cameFrom.put(group, start));
    ArrayDeque<RuleGroup> open = new ArrayDeque<>(later);
    for (RuleGroup group = open.poll(); group != null; group = open.poll()) {
      if (earlier.contains(group)) {
        ArrayDeque<RuleGroup> path = new ArrayDeque<>(List.of(start));
        for (RuleGroup step = group; step != null; step = cameFrom.get(step)) {
          path.addFirst(step);
        }
        return List.copyOf(path);
      }
      for (RuleGroup next : index.later(group)) {
        if (next != start && cameFrom.putIfAbsent(next, group) == null) {
          open.add(next);
        }
      }
    }
    return List.of();
  }

  private static GameLoopException cycle(List<RuleGroup> path) {
    return new GameLoopException(
        "Adding "
            + path.get(0).key.type().getName()
            + " would close a cycle, in which each must run before the next: "
            + path.stream().map(g -> g.key.type().getName()).collect(Collectors.joining(" -> "))
            + ". Drop one of these before, after or withOrder rules.");
  }

  /** Lists the groups so that each comes after all that it waits for. */
  private void sort() {
    Map<RuleGroup, List<RuleGroup>> awaitedBy = new HashMap<>();
    Map<RuleGroup, Integer> unmet = new HashMap<>();
    sorted.clear();
    for (RuleGroup group : groups.values()) {
      Set<RuleGroup> earlier = index.earlier(group);
      earlier.remove(group);
      group.earlier = List.copyOf(earlier);
      earlier.forEach(other -> awaitedBy.computeIfAbsent(other, g -> new ArrayList<>()).add(group));
      unmet.put(group, earlier.size());
      if (earlier.isEmpty()) {
        sorted.add(group);
      }
    }
    for (int i = 0; i < sorted.size(); i++) {
      RuleGroup group = sorted.get(i);
      group.awaited = awaitedBy.containsKey(group);
      for (RuleGroup waiter : awaitedBy.getOrDefault(group, List.of())) {
        if (unmet.merge(waiter, -1, Integer::sum) == 0) {
          sorted.add(waiter);
        }
      }
    }
  }
}
