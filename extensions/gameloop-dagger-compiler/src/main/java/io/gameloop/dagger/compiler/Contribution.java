package io.gameloop.dagger.compiler;

import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** A module's method that adds to the set of elements or of plugins that {@code role} reads. */
record Contribution(ExecutableElement method, Role role) {
  static Stream<Contribution> in(TypeElement module) {
    return ElementFilter.methodsIn(module.getEnclosedElements()).stream()
        .filter(Contribution::addsElementsOrPlugins)
        .flatMap(
            method ->
                Role.ofQualifier(Annotations.qualifier(method)).stream()
                    .map(role -> new Contribution(method, role)));
  }

  /** The classes that the method is handed, one of which it most likely contributes. */
  Stream<TypeElement> inputs() {
    return method.getParameters().stream()
        .flatMap(parameter -> Hierarchy.classOf(parameter.asType()).stream());
  }

  private static boolean addsElementsOrPlugins(ExecutableElement method) {
    if (Annotations.has(method, Known.INTO_SET)) {
      return isElementOrPlugin(method.getReturnType());
    }
    return Annotations.has(method, Known.ELEMENTS_INTO_SET)
        && method.getReturnType() instanceof DeclaredType set
        && set.getTypeArguments().stream().anyMatch(Contribution::isElementOrPlugin);
  }

  private static boolean isElementOrPlugin(TypeMirror type) {
    return Hierarchy.classOf(type)
        .filter(it -> Annotations.is(it, Known.ELEMENT) || Annotations.is(it, Known.PLUGIN))
        .isPresent();
  }
}
