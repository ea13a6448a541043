package io.gameloop.dagger.compiler.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What a compilation declares, as of one round. */
final class Sources {
  private final List<ClassSymbol> types = new ArrayList<>();
  private final List<MethodSymbol> otherBindingMethods = new ArrayList<>();
  private final Map<ClassSymbol, List<MethodSymbol>> providers = new HashMap<>();
  private final List<MethodSymbol> allProviders = new ArrayList<>();
  private final List<GameComponent> components;
  private final List<Contribution> contributions = new ArrayList<>();
  private final Set<ClassSymbol> contributedByHand = new HashSet<>();

  Sources(List<ClassSymbol> topLevelTypes) {
    topLevelTypes.forEach(this::add);
    components = GameComponent.among(types);
  }

  /** Whether the class is or encloses a system, a module or a component, or may turn out to. */
  static boolean isInput(ClassSymbol type) {
    if (ModuleNames.isPart(type)) {
      return false;
    }
    return type.annotations().stream()
            .anyMatch(it -> SystemModules.ANNOTATIONS.contains(it.type().name().canonicalName()))
        || SystemClass.of(type).isPresent()
        || type.hasUnresolvedSupertype()
        || type.superclass().filter(above -> !Hierarchy.isComplete(above)).isPresent()
        || type.nestedClasses().stream().anyMatch(Sources::isInput);
  }

  /** Nested types included. */
  List<ClassSymbol> types() {
    return types;
  }

  /** The {@code @Provides} methods that bind the class that they return. */
  List<MethodSymbol> providers() {
    return allProviders;
  }

  /** The other {@code @Provides} methods, such as multibindings, and the {@code @Binds} methods. */
  List<MethodSymbol> otherBindingMethods() {
    return otherBindingMethods;
  }

  /** The methods that bind exactly this class, with or without a qualifier. */
  List<MethodSymbol> providersOf(ClassSymbol type) {
    return providers.getOrDefault(type, List.of());
  }

  List<GameComponent> components() {
    return components;
  }

  /** The hand-written ones. */
  List<Contribution> contributions() {
    return contributions;
  }

  boolean isContributedByHand(ClassSymbol type) {
    return contributedByHand.contains(type);
  }

  private void add(ClassSymbol type) {
    types.add(type);
    if (Annotations.has(type, Known.MODULE)) {
      for (Contribution contribution : Contribution.in(type).toList()) {
        contributions.add(contribution);
        contribution.inputs().forEach(contributedByHand::add);
      }
      type.methods().forEach(this::add);
    }
    type.nestedClasses().forEach(this::add);
  }

  private void add(MethodSymbol method) {
    boolean provides = Annotations.has(method, Known.PROVIDES);
    Optional<ClassSymbol> type = method.returnClass();
    if (provides
        && type.isPresent()
        && !Annotations.has(method, Known.INTO_SET)
        && !Annotations.has(method, Known.ELEMENTS_INTO_SET)
        && !Annotations.has(method, Known.INTO_MAP)) {
      allProviders.add(method);
      providers.computeIfAbsent(type.get(), k -> new ArrayList<>()).add(method);
    } else if (provides || Annotations.has(method, Known.BINDS)) {
      otherBindingMethods.add(method);
    }
  }
}
