package io.gameloop.dagger.compiler;

import com.palantir.javapoet.ClassName;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Walks from a type to its supertypes. */
final class Hierarchy {
  private Hierarchy() {}

  /** Empty for a primitive, an array, a type variable and a class that is not generated yet. */
  static Optional<TypeElement> classOf(TypeMirror type) {
    return type.getKind() == TypeKind.DECLARED
        ? Optional.of((TypeElement) ((DeclaredType) type).asElement())
        : Optional.empty();
  }

  /** The type itself, then every class and interface above it. */
  static Set<TypeElement> of(TypeElement type) {
    Set<TypeElement> found = new LinkedHashSet<>();
    collect(type, found);
    return found;
  }

  static boolean isSubtype(TypeElement type, ClassName supertype) {
    return of(type).stream().anyMatch(above -> Annotations.is(above, supertype));
  }

  /** False while another processor has yet to generate one of the supertypes. */
  static boolean isComplete(TypeElement type) {
    return of(type).stream()
        .flatMap(Hierarchy::parents)
        .noneMatch(parent -> parent.getKind() == TypeKind.ERROR);
  }

  private static void collect(TypeElement type, Set<TypeElement> found) {
    if (found.add(type)) {
      parents(type).forEach(parent -> classOf(parent).ifPresent(above -> collect(above, found)));
    }
  }

  private static Stream<TypeMirror> parents(TypeElement type) {
    return Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream());
  }
}
