package io.gameloop.dagger.compiler.internal;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Optional;

/** Reads annotations from declarations. Dagger takes both jakarta.inject and javax.inject. */
final class Annotations {
  private Annotations() {}

  static Optional<AnnotationSymbol> find(Symbol symbol, ClassName annotation) {
    return symbol.annotations().stream().filter(it -> is(it.type(), annotation)).findFirst();
  }

  static boolean has(Symbol symbol, ClassName annotation) {
    return find(symbol, annotation).isPresent();
  }

  static boolean is(ClassSymbol type, ClassName name) {
    return type.name().equals(name);
  }

  /** Leaves out {@code @Reusable}, which does not promise one instance. */
  static List<ClassSymbol> scopes(Symbol symbol) {
    return symbol.annotations().stream()
        .map(AnnotationSymbol::type)
        .filter(type -> hasStandard(type, "Scope") && !is(type, Known.REUSABLE))
        .toList();
  }

  static Optional<AnnotationSymbol> qualifier(Symbol symbol) {
    return symbol.annotations().stream()
        .filter(it -> hasStandard(it.type(), "Qualifier"))
        .findFirst();
  }

  static boolean hasInjectConstructor(ClassSymbol type) {
    return type.constructors().stream().anyMatch(constructor -> hasStandard(constructor, "Inject"));
  }

  /** The values of one kind that are written for an attribute, whether or not it is an array. */
  static <T> List<T> values(AnnotationSymbol annotation, String name, Class<T> kind) {
    Object value = annotation.values().getOrDefault(name, List.of());
    List<?> values = value instanceof List<?> array ? array : List.of(value);
    return values.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  /** The classes in an array value, leaving out those that are not generated yet. */
  static List<ClassSymbol> classes(AnnotationSymbol annotation, String name) {
    return values(annotation, name, ClassSymbol.class);
  }

  private static boolean hasStandard(Symbol symbol, String simpleName) {
    return has(symbol, ClassName.get("jakarta.inject", simpleName))
        || has(symbol, ClassName.get("javax.inject", simpleName));
  }
}
