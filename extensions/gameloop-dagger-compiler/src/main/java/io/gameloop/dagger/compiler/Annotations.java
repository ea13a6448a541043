package io.gameloop.dagger.compiler;

import com.palantir.javapoet.ClassName;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads annotations from source elements. Dagger takes both jakarta.inject and javax.inject. */
final class Annotations {
  private Annotations() {}

  static Optional<AnnotationMirror> find(Element element, ClassName annotation) {
    return on(element).filter(mirror -> is(typeOf(mirror), annotation)).findFirst();
  }

  static boolean has(Element element, ClassName annotation) {
    return find(element, annotation).isPresent();
  }

  static boolean is(TypeElement type, ClassName name) {
    return type.getQualifiedName().contentEquals(name.canonicalName());
  }

  static TypeElement typeOf(AnnotationMirror annotation) {
    return (TypeElement) annotation.getAnnotationType().asElement();
  }

  /** Leaves out {@code @Reusable}, which does not promise one instance. */
  static List<TypeElement> scopes(Element element) {
    return on(element)
        .map(Annotations::typeOf)
        .filter(type -> hasStandard(type, "Scope") && !is(type, Known.REUSABLE))
        .toList();
  }

  static Optional<AnnotationMirror> qualifier(Element element) {
    return on(element).filter(mirror -> hasStandard(typeOf(mirror), "Qualifier")).findFirst();
  }

  static boolean hasInjectConstructor(TypeElement type) {
    return ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
        .anyMatch(constructor -> hasStandard(constructor, "Inject"));
  }

  /** The value as written, so empty where the default applies. */
  static Optional<AnnotationValue> value(AnnotationMirror annotation, String name) {
    return annotation.getElementValues().entrySet().stream()
        .filter(entry -> entry.getKey().getSimpleName().contentEquals(name))
        .<AnnotationValue>map(Map.Entry::getValue)
        .findFirst();
  }

  /** The classes in an array value, leaving out those that are not generated yet. */
  static List<TypeElement> classes(AnnotationMirror annotation, String name) {
    List<TypeElement> classes = new ArrayList<>();
    Object value = value(annotation, name).map(AnnotationValue::getValue).orElse(null);
    if (value instanceof List<?> entries) {
      for (Object entry : entries) {
        if (((AnnotationValue) entry).getValue() instanceof TypeMirror type) {
          Hierarchy.classOf(type).ifPresent(classes::add);
        }
      }
    }
    return classes;
  }

  private static boolean hasStandard(Element element, String simpleName) {
    return has(element, ClassName.get("jakarta.inject", simpleName))
        || has(element, ClassName.get("javax.inject", simpleName));
  }

  private static Stream<AnnotationMirror> on(Element element) {
    return element.getAnnotationMirrors().stream().map(AnnotationMirror.class::cast);
  }
}
