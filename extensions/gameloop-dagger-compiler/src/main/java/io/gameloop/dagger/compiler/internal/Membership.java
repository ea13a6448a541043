package io.gameloop.dagger.compiler.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Decides which generated module each system belongs to, and reports those that fit in none. */
final class Membership {
  private final Sources sources;
  private final Problems problems;
  private final List<Member> members = new ArrayList<>();

  Membership(Sources sources, Problems problems) {
    this.sources = sources;
    this.problems = problems;
    sources.types().forEach(type -> SystemClass.of(type).ifPresent(this::place));
    sources.providers().forEach(this::placeProvided);
  }

  static String unscoped(ClassSymbol type, String where) {
    return type.simpleName()
        + " has @GameSystem but no scope, so the instance that ticks would not be the one you"
        + " inject. Add @Singleton (in a level @LevelScoped, in a room @RoomScoped) to "
        + where
        + ", or set autoRegister = false.";
  }

  List<Member> members() {
    return members;
  }

  private void place(SystemClass system) {
    ClassSymbol type = system.type();
    if (type.isAbstract() || !isElement(type, type)) {
      return;
    }
    if (!system.autoRegisters()) {
      return;
    }
    List<MethodSymbol> providers = sources.providersOf(type);
    for (MethodSymbol provider : providers) {
      // A method's own annotation replaces the class's.
      if (!Annotations.has(provider, Known.GAME_SYSTEM)) {
        placeBinding(system, provider, "this method");
      }
    }
    // A provider with no qualifier takes the constructor's place, as it does in Dagger.
    if (providers.stream().anyMatch(provider -> Annotations.qualifier(provider).isEmpty())) {
      return;
    }
    boolean scoped = !Annotations.scopes(type).isEmpty();
    if (Annotations.hasInjectConstructor(type) && (scoped || providers.isEmpty())) {
      placeBinding(system, type, "the class");
    } else if (providers.isEmpty() && (scoped || !system.isInherited())) {
      requireHandWritten(type, scoped);
    }
  }

  private void placeProvided(MethodSymbol provider) {
    SystemClass.providedBy(provider)
        .filter(system -> system.autoRegisters() && isElement(system.type(), provider))
        .ifPresent(system -> placeBinding(system, provider, "this method"));
  }

  private boolean isElement(ClassSymbol type, Symbol at) {
    if (Hierarchy.isSubtype(type, Known.ELEMENT) || !Hierarchy.isComplete(type)) {
      return true;
    }
    problems.error(
        at,
        type.simpleName()
            + " has @GameSystem but is not an IGameElement, so the loop has nothing to call."
            + " Implement IGameTickable or another element interface, or remove the annotation.");
    return false;
  }

  private void placeBinding(SystemClass system, Symbol binding, String where) {
    ClassSymbol type = system.type();
    List<ClassSymbol> scopes = Annotations.scopes(binding);
    if (scopes.isEmpty()) {
      problems.error(binding, unscoped(type, where));
    } else if (type.isPrivate() || type.isGeneric()) {
      problems.error(
          system.isOnMethod() ? binding : type,
          type.simpleName()
              + " has @GameSystem but is private or generic, so no module can be generated for it."
              + " Make it a class of its package with no type parameters, or make it abstract.");
    } else {
      ClassSymbol scope = scopes.get(0);
      Optional<AnnotationSymbol> qualifier =
          binding.equals(type) ? Optional.empty() : Annotations.qualifier(binding);
      roleOf(scope)
          .ifPresentOrElse(
              role -> members.add(new Member(system, qualifier, scope, role)),
              () -> problems.error(binding, unknownScope(type, scope)));
    }
  }

  /** Dagger cannot build the class, so only a method of the user's can get it into a set. */
  private void requireHandWritten(ClassSymbol type, boolean scoped) {
    boolean handWritten =
        sources.isContributedByHand(type)
            || sources.contributions().stream()
                .anyMatch(contribution -> Annotations.has(contribution.method(), Known.PROVIDES));
    if (!handWritten) {
      problems.error(
          type,
          type.simpleName()
              + " has @GameSystem but no @Inject constructor"
              + (scoped ? "" : " and no scope such as @Singleton")
              + ", so it would never tick. Add what is missing, return it from a scoped @Provides"
              + " method, contribute it with @IntoSet, or set autoRegister = false.");
    }
  }

  private Optional<Role> roleOf(ClassSymbol scope) {
    return Role.ofScope(scope)
        .or(
            () ->
                sources.components().stream()
                    .filter(component -> component.scopes().contains(scope))
                    .map(GameComponent::role)
                    .findFirst());
  }

  private static String unknownScope(ClassSymbol type, ClassSymbol scope) {
    return ("%1$s is @%2$s, but no component of this compilation has that scope and installs"
            + " GameLoopModule, GameRoomModule or GameScopeModule. Put @%2$s on the level or room"
            + " that %1$s belongs to; if that is compiled elsewhere, annotate %2$s itself with"
            + " @ForLevel or @ForRoom.")
        .formatted(type.simpleName(), scope.simpleName());
  }
}
