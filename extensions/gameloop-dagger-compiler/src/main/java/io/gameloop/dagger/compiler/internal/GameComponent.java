package io.gameloop.dagger.compiler.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A component or subcomponent that installs one of GameLoop's three modules. Hilt generates its
 * components, so for one of those, {@code type} is the user's module that includes GameLoop's.
 */
record GameComponent(
    ClassSymbol type, Role role, List<ClassSymbol> scopes, Set<ClassSymbol> modules) {
  static List<GameComponent> among(List<ClassSymbol> types) {
    List<GameComponent> components = hiltComponents(types);
    boolean hilt = !components.isEmpty();
    for (ClassSymbol type : types) {
      Annotations.find(type, Known.COMPONENT)
          .or(() -> Annotations.find(type, Known.SUBCOMPONENT))
          // What Hilt has generated would repeat each error, in a file that the user cannot edit.
          .filter(component -> !(hilt && Hierarchy.isSubtype(type, Known.HILT_COMPONENT)))
          .flatMap(component -> of(type, type, Annotations.classes(component, "modules")))
          .ifPresent(components::add);
    }
    return components;
  }

  List<Contribution> contributions() {
    return modules.stream().flatMap(Contribution::in).toList();
  }

  private static List<GameComponent> hiltComponents(List<ClassSymbol> types) {
    Map<ClassSymbol, List<ClassSymbol>> installed = new LinkedHashMap<>();
    for (ClassSymbol type : types) {
      Annotations.find(type, Known.INSTALL_IN).stream()
          .flatMap(installIn -> Annotations.classes(installIn, "value").stream())
          .forEach(target -> installed.computeIfAbsent(target, k -> new ArrayList<>()).add(type));
    }
    List<GameComponent> components = new ArrayList<>();
    installed.forEach(
        (target, modules) ->
            modules.stream()
                .filter(module -> of(module, target, List.of(module)).isPresent())
                .findFirst()
                .flatMap(module -> of(module, target, modules))
                .ifPresent(components::add));
    return components;
  }

  private static Optional<GameComponent> of(
      ClassSymbol type, ClassSymbol scoped, List<ClassSymbol> listed) {
    Set<ClassSymbol> modules = new LinkedHashSet<>();
    collect(listed, modules);
    return Stream.of(Role.values())
        .filter(role -> modules.stream().anyMatch(module -> Annotations.is(module, role.module())))
        .findFirst()
        .map(role -> new GameComponent(type, role, Annotations.scopes(scoped), modules));
  }

  private static void collect(List<ClassSymbol> listed, Set<ClassSymbol> modules) {
    for (ClassSymbol module : listed) {
      for (ClassSymbol type : Hierarchy.of(module)) {
        Optional<AnnotationSymbol> annotation = Annotations.find(type, Known.MODULE);
        if (annotation.isPresent() && modules.add(type)) {
          collect(Annotations.classes(annotation.get(), "includes"), modules);
        }
      }
    }
  }
}
