package io.gameloop.dagger.compiler.internal;

import java.util.List;
import java.util.Optional;

/**
 * A class with {@code @GameSystem}, which stands on {@code declarer}: the class itself, a
 * superclass, or a {@code @Provides} method that returns the class.
 */
record SystemClass(ClassSymbol type, Symbol declarer, AnnotationSymbol annotation) {
  static Optional<SystemClass> of(ClassSymbol type) {
    ClassSymbol at = type;
    while (at != null) {
      Optional<AnnotationSymbol> annotation = Annotations.find(at, Known.GAME_SYSTEM);
      if (annotation.isPresent()) {
        return Optional.of(new SystemClass(type, at, annotation.get()));
      }
      at = at.superclass().orElse(null);
    }
    return Optional.empty();
  }

  static Optional<SystemClass> providedBy(MethodSymbol provider) {
    return Annotations.find(provider, Known.GAME_SYSTEM)
        .flatMap(
            found -> provider.returnClass().map(type -> new SystemClass(type, provider, found)));
  }

  /** Identifies the system from one round to the next. */
  String name() {
    return declarer instanceof MethodSymbol method
        ? method.owner().name().canonicalName() + "." + method.simpleName()
        : type.name().canonicalName();
  }

  /** The package in which generated code can name the class and all that the annotation names. */
  String packageName() {
    return (declarer instanceof MethodSymbol method ? method.owner() : type).name().packageName();
  }

  boolean isOnMethod() {
    return declarer instanceof MethodSymbol;
  }

  boolean isInherited() {
    return !isOnMethod() && !declarer.equals(type);
  }

  boolean autoRegisters() {
    return !Annotations.values(annotation, "autoRegister", Boolean.class).contains(false);
  }

  /** Reports an error in the annotation: on its own line, or on the class that inherits it. */
  void reportOnAnnotation(Problems problems, String message) {
    if (isInherited()) {
      problems.error(type, message);
    } else {
      problems.error(declarer, annotation, message);
    }
  }

  /** The classes named by the rule "before" or "after". */
  List<ClassSymbol> rule(String name) {
    return Annotations.classes(annotation, name);
  }
}
