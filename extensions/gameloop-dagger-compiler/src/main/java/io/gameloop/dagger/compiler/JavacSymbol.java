package io.gameloop.dagger.compiler;

import io.gameloop.dagger.compiler.internal.AnnotationSymbol;
import io.gameloop.dagger.compiler.internal.Symbol;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeKind;

/** A symbol that wraps one of javac's elements. */
interface JavacSymbol extends Symbol {
  Element element();

  @Override
  default String simpleName() {
    return element().getSimpleName().toString();
  }

  @Override
  default List<AnnotationSymbol> annotations() {
    return element().getAnnotationMirrors().stream()
        .filter(mirror -> mirror.getAnnotationType().getKind() == TypeKind.DECLARED)
        .<AnnotationSymbol>map(JavacAnnotation::new)
        .toList();
  }
}
