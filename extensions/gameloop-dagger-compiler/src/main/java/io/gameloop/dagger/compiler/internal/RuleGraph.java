package io.gameloop.dagger.compiler.internal;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Which systems must run before which. A rule covers every other instance of the class it names.
 */
final class RuleGraph {
  private final Map<SystemClass, Set<SystemClass>> successors = new LinkedHashMap<>();

  RuleGraph(List<SystemClass> systems) {
    Map<ClassSymbol, List<SystemClass>> instances = new HashMap<>();
    for (SystemClass system : systems) {
      successors.put(system, new LinkedHashSet<>());
      for (ClassSymbol type : Hierarchy.of(system.type())) {
        instances.computeIfAbsent(type, k -> new ArrayList<>()).add(system);
      }
    }
    for (SystemClass system : systems) {
      for (ClassSymbol type : system.rule("before")) {
        instances.getOrDefault(type, List.of()).forEach(later -> link(system, later));
      }
      for (ClassSymbol type : system.rule("after")) {
        instances.getOrDefault(type, List.of()).forEach(earlier -> link(earlier, system));
      }
    }
  }

  /** At most one cycle for each starting point. The search keeps its own stack, for long chains. */
  List<List<SystemClass>> cycles() {
    List<List<SystemClass>> cycles = new ArrayList<>();
    Set<SystemClass> visited = new HashSet<>();
    for (SystemClass start : successors.keySet()) {
      if (visited.add(start)) {
        cycleFrom(start, visited).ifPresent(cycles::add);
      }
    }
    return cycles;
  }

  private Optional<List<SystemClass>> cycleFrom(SystemClass start, Set<SystemClass> visited) {
    List<SystemClass> path = new ArrayList<>(List.of(start));
    Map<SystemClass, Iterator<SystemClass>> untried = new HashMap<>();
    untried.put(start, after(start).iterator());
    while (!path.isEmpty()) {
      Iterator<SystemClass> branches = requireNonNull(untried.get(path.get(path.size() - 1)));
      if (!branches.hasNext()) {
        untried.remove(path.remove(path.size() - 1));
        continue;
      }
      SystemClass next = branches.next();
      if (untried.containsKey(next)) {
        return Optional.of(new ArrayList<>(path.subList(path.indexOf(next), path.size())));
      }
      if (visited.add(next)) {
        path.add(next);
        untried.put(next, after(next).iterator());
      }
    }
    return Optional.empty();
  }

  private void link(SystemClass earlier, SystemClass later) {
    if (!earlier.equals(later)) {
      after(earlier).add(later);
    }
  }

  private Set<SystemClass> after(SystemClass system) {
    return requireNonNull(successors.get(system));
  }
}
