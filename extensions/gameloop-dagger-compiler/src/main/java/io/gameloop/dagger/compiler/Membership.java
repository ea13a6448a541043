package io.gameloop.dagger.compiler;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Decides which generated module each system belongs to, and reports those that fit in none. */
final class Membership {
  private final Sources sources;
  private final Problems problems;
  private final List<Member> members = new ArrayList<>();

  Membership(Sources sources, Problems problems) {
    this.sources = sources;
    this.problems = problems;
    sources.types().forEach(type -> SystemClass.of(type).ifPresent(this::place));
  }

  static String unscoped(TypeElement type, String where) {
    return type.getSimpleName()
        + " has @GameSystem but no scope, so the instance that ticks would not be the one you"
        + " inject. Add @Singleton (in a level @LevelScoped, in a room @RoomScoped) to "
        + where
        + ", or set autoRegister = false.";
  }

  List<Member> members() {
    return members;
  }

  private void place(SystemClass system) {
    TypeElement type = system.type();
    if (type.getModifiers().contains(Modifier.ABSTRACT) || !isElement(system)) {
      return;
    }
    if (!system.autoRegisters()) {
      return;
    }
    List<ExecutableElement> providers = sources.providersOf(type);
    for (ExecutableElement provider : providers) {
      placeBinding(system, provider, "this method");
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

  private boolean isElement(SystemClass system) {
    TypeElement type = system.type();
    if (Hierarchy.isSubtype(type, Known.ELEMENT) || !Hierarchy.isComplete(type)) {
      return true;
    }
    problems.error(
        type,
        type.getSimpleName()
            + " has @GameSystem but is not an IGameElement, so the loop has nothing to call."
            + " Implement IGameTickable or another element interface, or remove the annotation.");
    return false;
  }

  private void placeBinding(SystemClass system, Element binding, String where) {
    TypeElement type = system.type();
    List<TypeElement> scopes = Annotations.scopes(binding);
    if (scopes.isEmpty()) {
      problems.error(binding, unscoped(type, where));
    } else if (isPrivate(type) || !type.getTypeParameters().isEmpty()) {
      problems.error(
          type,
          type.getSimpleName()
              + " has @GameSystem but is private or generic, so no module can be generated for it."
              + " Make it a class of its package with no type parameters, or make it abstract.");
    } else {
      TypeElement scope = scopes.get(0);
      Optional<AnnotationMirror> qualifier =
          binding.equals(type) ? Optional.empty() : Annotations.qualifier(binding);
      roleOf(scope)
          .ifPresentOrElse(
              role -> members.add(new Member(system, qualifier, scope, role)),
              () -> problems.error(binding, unknownScope(type, scope)));
    }
  }

  /** Dagger cannot build the class, so only a method of the user's can get it into a set. */
  private void requireHandWritten(TypeElement type, boolean scoped) {
    boolean handWritten =
        sources.isContributedByHand(type)
            || sources.contributions().stream()
                .anyMatch(contribution -> Annotations.has(contribution.method(), Known.PROVIDES));
    if (!handWritten) {
      problems.error(
          type,
          type.getSimpleName()
              + " has @GameSystem but no @Inject constructor"
              + (scoped ? "" : " and no scope such as @Singleton")
              + ", so it would never tick. Add what is missing, return it from a scoped @Provides"
              + " method, contribute it with @IntoSet, or set autoRegister = false.");
    }
  }

  private Optional<Role> roleOf(TypeElement scope) {
    return Role.ofScope(scope)
        .or(
            () ->
                sources.components().stream()
                    .filter(component -> component.scopes().contains(scope))
                    .map(GameComponent::role)
                    .findFirst());
  }

  private static String unknownScope(TypeElement type, TypeElement scope) {
    return ("%1$s is @%2$s, but no component of this compilation has that scope and installs"
            + " GameLoopModule, GameRoomModule or GameScopeModule. Put @%2$s on the level or room"
            + " that %1$s belongs to; if that is compiled elsewhere, annotate %2$s itself with"
            + " @ForLevel or @ForRoom.")
        .formatted(type.getSimpleName(), scope.getSimpleName());
  }

  private static boolean isPrivate(Element element) {
    return element instanceof TypeElement
        && (element.getModifiers().contains(Modifier.PRIVATE)
            || isPrivate(requireNonNull(element.getEnclosingElement())));
  }
}
