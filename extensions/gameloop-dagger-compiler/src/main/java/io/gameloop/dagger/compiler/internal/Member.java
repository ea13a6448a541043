package io.gameloop.dagger.compiler.internal;

import java.util.Optional;

/** One binding of a system, which goes into the generated module of its scope. */
record Member(
    SystemClass system, Optional<AnnotationSymbol> qualifier, ClassSymbol scope, Role role) {
  /** Returns false if an annotation that the module must repeat names something unresolved. */
  boolean canBeWritten() {
    return qualifier.stream().allMatch(AnnotationCopy::isPossible)
        && (!system.isOnMethod() || AnnotationCopy.isPossible(system.annotation()));
  }
}
