package io.gameloop.dagger.compiler.internal;

import java.util.stream.Stream;

/** A module's method that adds to the set of elements or of plugins that {@code role} reads. */
record Contribution(MethodSymbol method, Role role) {
  static Stream<Contribution> in(ClassSymbol module) {
    return module.methods().stream()
        .filter(Contribution::addsElementsOrPlugins)
        .flatMap(
            method ->
                Role.ofQualifier(Annotations.qualifier(method)).stream()
                    .map(role -> new Contribution(method, role)));
  }

  /** The classes that the method is handed, one of which it most likely contributes. */
  Stream<ClassSymbol> inputs() {
    return method.parameters().stream().flatMap(parameter -> parameter.type().stream());
  }

  private static boolean addsElementsOrPlugins(MethodSymbol method) {
    if (Annotations.has(method, Known.INTO_SET)) {
      return method.returnClass().filter(Contribution::isElementOrPlugin).isPresent();
    }
    return Annotations.has(method, Known.ELEMENTS_INTO_SET)
        && method.returnTypeArguments().stream().anyMatch(Contribution::isElementOrPlugin);
  }

  private static boolean isElementOrPlugin(ClassSymbol type) {
    return Annotations.is(type, Known.ELEMENT) || Annotations.is(type, Known.PLUGIN);
  }
}
