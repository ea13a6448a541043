package io.gameloop.dagger.compiler.internal;

import com.palantir.javapoet.ClassName;
import java.util.LinkedHashSet;
import java.util.Set;

/** Walks from a type to its supertypes. */
final class Hierarchy {
  private Hierarchy() {}

  /** The type itself, then every class and interface above it. */
  static Set<ClassSymbol> of(ClassSymbol type) {
    Set<ClassSymbol> found = new LinkedHashSet<>();
    collect(type, found);
    return found;
  }

  static boolean isSubtype(ClassSymbol type, ClassName supertype) {
    return of(type).stream().anyMatch(above -> Annotations.is(above, supertype));
  }

  /** False while another processor has yet to generate one of the supertypes. */
  static boolean isComplete(ClassSymbol type) {
    return of(type).stream().noneMatch(ClassSymbol::hasUnresolvedSupertype);
  }

  private static void collect(ClassSymbol type, Set<ClassSymbol> found) {
    if (found.add(type)) {
      type.supertypes().forEach(above -> collect(above, found));
    }
  }
}
