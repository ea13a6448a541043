package io.gameloop.dagger.compiler;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** What a compilation declares, as of one round. */
final class Sources {
  private final List<TypeElement> types = new ArrayList<>();
  private final List<ExecutableElement> bindingMethods = new ArrayList<>();
  private final Map<TypeElement, List<ExecutableElement>> providers = new HashMap<>();
  private final List<GameComponent> components = new ArrayList<>();
  private final List<Contribution> contributions = new ArrayList<>();
  private final Set<TypeElement> contributedByHand = new HashSet<>();

  private Sources() {}

  static Sources of(Elements elements, Collection<String> rootTypes) {
    Sources sources = new Sources();
    rootTypes.stream().map(elements::getTypeElement).filter(Objects::nonNull).forEach(sources::add);
    return sources;
  }

  /** Nested types included. */
  List<TypeElement> types() {
    return types;
  }

  /** Dagger's {@code @Provides} and {@code @Binds} methods. */
  List<ExecutableElement> bindingMethods() {
    return bindingMethods;
  }

  /** The methods that bind exactly this class, with or without a qualifier. */
  List<ExecutableElement> providersOf(TypeElement type) {
    return providers.getOrDefault(type, List.of());
  }

  List<GameComponent> components() {
    return components;
  }

  /** The hand-written ones. */
  List<Contribution> contributions() {
    return contributions;
  }

  boolean isContributedByHand(TypeElement type) {
    return contributedByHand.contains(type);
  }

  private void add(TypeElement type) {
    types.add(type);
    GameComponent.of(type).ifPresent(components::add);
    if (Annotations.has(type, Known.MODULE) && !ModuleWriter.wrote(type)) {
      for (Contribution contribution : Contribution.in(type).toList()) {
        contributions.add(contribution);
        contribution.inputs().forEach(contributedByHand::add);
      }
      ElementFilter.methodsIn(type.getEnclosedElements()).forEach(this::add);
    }
    ElementFilter.typesIn(type.getEnclosedElements()).forEach(this::add);
  }

  private void add(ExecutableElement method) {
    boolean provides = Annotations.has(method, Known.PROVIDES);
    if (provides || Annotations.has(method, Known.BINDS)) {
      bindingMethods.add(method);
    }
    if (provides
        && !Annotations.has(method, Known.INTO_SET)
        && !Annotations.has(method, Known.INTO_MAP)) {
      Hierarchy.classOf(method.getReturnType())
          .ifPresent(type -> providers.computeIfAbsent(type, k -> new ArrayList<>()).add(method));
    }
  }
}
