package io.gameloop.dagger.compiler;

import java.util.List;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.TypeElement;

/** A class with {@code @GameSystem}, which stands on {@code declarer}: itself or a superclass. */
record SystemClass(TypeElement type, TypeElement declarer, AnnotationMirror annotation) {
  static Optional<SystemClass> of(TypeElement type) {
    TypeElement at = type;
    while (at != null) {
      Optional<AnnotationMirror> annotation = Annotations.find(at, Known.GAME_SYSTEM);
      if (annotation.isPresent()) {
        return Optional.of(new SystemClass(type, at, annotation.get()));
      }
      at = Hierarchy.classOf(at.getSuperclass()).orElse(null);
    }
    return Optional.empty();
  }

  String name() {
    return type.getQualifiedName().toString();
  }

  boolean isInherited() {
    return !declarer.equals(type);
  }

  boolean autoRegisters() {
    return Annotations.value(annotation, "autoRegister")
        .map(value -> Boolean.TRUE.equals(value.getValue()))
        .orElse(true);
  }

  /** The classes named by the rule "before" or "after". */
  List<TypeElement> rule(String name) {
    return Annotations.classes(annotation, name);
  }
}
