package io.gameloop.dagger.compiler;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.TypeElement;

/** A component or subcomponent that installs one of GameLoop's three modules. */
record GameComponent(TypeElement type, Role role, Set<TypeElement> modules) {
  static Optional<GameComponent> of(TypeElement type) {
    Set<TypeElement> modules = new LinkedHashSet<>();
    Annotations.find(type, Known.COMPONENT)
        .or(() -> Annotations.find(type, Known.SUBCOMPONENT))
        .ifPresent(component -> collect(Annotations.classes(component, "modules"), modules));
    return Stream.of(Role.values())
        .filter(role -> modules.stream().anyMatch(module -> Annotations.is(module, role.module())))
        .findFirst()
        .map(role -> new GameComponent(type, role, modules));
  }

  List<TypeElement> scopes() {
    return Annotations.scopes(type);
  }

  List<Contribution> contributions() {
    return modules.stream().flatMap(Contribution::in).toList();
  }

  private static void collect(List<TypeElement> listed, Set<TypeElement> modules) {
    for (TypeElement module : listed) {
      for (TypeElement type : Hierarchy.of(module)) {
        Optional<AnnotationMirror> annotation = Annotations.find(type, Known.MODULE);
        if (annotation.isPresent() && modules.add(type)) {
          collect(Annotations.classes(annotation.get(), "includes"), modules);
        }
      }
    }
  }
}
