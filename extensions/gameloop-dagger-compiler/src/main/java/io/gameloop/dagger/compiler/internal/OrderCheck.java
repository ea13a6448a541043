package io.gameloop.dagger.compiler.internal;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reports before and after rules that form a cycle among systems that share a loop. */
final class OrderCheck {
  private final Problems problems;
  private final Set<SystemClass> reported = new HashSet<>();

  OrderCheck(Problems problems) {
    this.problems = problems;
  }

  /** A game and a room never share a loop, and two levels need not. */
  void check(List<Member> members, ModuleNames moduleNames) {
    Map<String, List<SystemClass>> owners = new TreeMap<>();
    Map<String, List<SystemClass>> levels = new TreeMap<>();
    for (Member member : members) {
      (member.role() == Role.LEVEL ? levels : owners)
          .computeIfAbsent(moduleNames.of(member.scope()), name -> new ArrayList<>())
          .add(member.system());
    }
    owners.put("", List.of());
    levels.put("", List.of());
    for (List<SystemClass> owner : owners.values()) {
      for (List<SystemClass> level : levels.values()) {
        RuleGraph graph = new RuleGraph(Stream.concat(owner.stream(), level.stream()).toList());
        graph.cycles().forEach(this::report);
      }
    }
  }

  private void report(List<SystemClass> cycle) {
    if (!reported.addAll(cycle)) {
      return;
    }
    SystemClass culprit =
        cycle.stream()
            .filter(system -> !system.rule("before").isEmpty() || !system.rule("after").isEmpty())
            .min(Comparator.comparing(SystemClass::name))
            .orElseThrow();
    Collections.rotate(cycle, -cycle.indexOf(culprit));
    String path =
        Stream.concat(cycle.stream(), Stream.of(culprit))
            .map(system -> system.type().simpleName())
            .collect(joining(" -> "));
    String message =
        "The before and after rules form a cycle, in which each must run before the next: "
            + path
            + ". Remove one of these rules.";
    culprit.reportOnAnnotation(problems, message);
  }
}
