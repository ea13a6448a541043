package io.gameloop.dagger.compiler.internal;

import java.util.Optional;

/** Checks hand-written modules for what cannot be seen at run time. */
final class ContributionCheck {
  private final Sources sources;
  private final Problems problems;

  ContributionCheck(Sources sources, Problems problems) {
    this.sources = sources;
    this.problems = problems;
  }

  void check() {
    sources.otherBindingMethods().forEach(this::refuseGameSystem);
    for (Contribution contribution : sources.contributions()) {
      if (Annotations.has(contribution.method(), Known.BINDS)) {
        contribution.inputs().forEach(type -> requireScope(contribution.method(), type));
      }
    }
    for (GameComponent component : sources.components()) {
      requireLevelScope(component);
      component.contributions().forEach(contribution -> requireOwnSet(component, contribution));
    }
  }

  private void refuseGameSystem(MethodSymbol method) {
    Annotations.find(method, Known.GAME_SYSTEM)
        .ifPresent(
            annotation ->
                problems.error(
                    method,
                    annotation,
                    "@GameSystem on "
                        + method.simpleName()
                        + "() would have no effect, because only a @Provides method that binds the"
                        + " system itself can have it. Move it to the class, or to a scoped"
                        + " @Provides method without @IntoSet or @IntoMap."));
  }

  private void requireScope(MethodSymbol binds, ClassSymbol type) {
    if (!Annotations.hasInjectConstructor(type)
        || !Annotations.scopes(type).isEmpty()
        || !sources.providersOf(type).isEmpty()
        || Annotations.qualifier(binds.parameters().get(0)).isPresent()) {
      return;
    }
    Optional<SystemClass> system = SystemClass.of(type);
    if (system.isEmpty()) {
      problems.warning(
          binds,
          type.simpleName()
              + " has no scope, so the instance in this set is not the one you inject elsewhere."
              + " Add @Singleton (in a level @LevelScoped, in a room @RoomScoped) to the class.");
    } else if (system.get().autoRegisters() && !sources.types().contains(type)) {
      // A class of this compilation has the error on its own line.
      problems.error(binds, Membership.unscoped(type, "the class"));
    }
  }

  /** Below another level, Dagger would accept this and hand out that level's starter. */
  private void requireLevelScope(GameComponent component) {
    if (component.role() == Role.LEVEL
        && component.scopes().stream()
            .noneMatch(scope -> Annotations.is(scope, Known.LEVEL_SCOPED))) {
      problems.error(
          component.type(),
          component.type().simpleName()
              + " installs GameScopeModule but is not @LevelScoped, so it has no starter of its"
              + " own. Add @LevelScoped. To nest levels, make them sibling subcomponents and pass"
              + " the outer one's scope as @ParentScope.");
    }
  }

  /**
   * A parent may contribute to its children's sets, but nothing reads a parent's set in a child.
   */
  private void requireOwnSet(GameComponent component, Contribution contribution) {
    if (contribution.role().compareTo(component.role()) >= 0) {
      return;
    }
    MethodSymbol method = contribution.method();
    ClassSymbol module = method.owner();
    if (isAlsoInstalledWhereItIsRead(module, contribution.role())) {
      return;
    }
    problems.error(
        sources.types().contains(module) ? method : component.type(),
        "%s.%s() adds to a set that %s does not read, so it would be skipped. Qualify it with @%s."
            .formatted(
                module.simpleName(),
                method.simpleName(),
                component.type().simpleName(),
                component.role().qualifier().orElseThrow().simpleName()));
  }

  private boolean isAlsoInstalledWhereItIsRead(ClassSymbol module, Role role) {
    return sources.components().stream()
        .anyMatch(component -> component.role() == role && component.modules().contains(module));
  }
}
