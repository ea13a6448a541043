package io.gameloop.dagger.compiler;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import io.gameloop.dagger.compiler.internal.AnnotationSymbol;
import io.gameloop.dagger.compiler.internal.ClassSymbol;
import io.gameloop.dagger.compiler.internal.Compilation;
import io.gameloop.dagger.compiler.internal.Problems;
import io.gameloop.dagger.compiler.internal.Symbol;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** Lets the shared logic look up classes, write files and report problems through javac. */
record JavacCompilation(ProcessingEnvironment environment) implements Compilation, Problems {
  @Override
  public Optional<ClassSymbol> find(ClassName name) {
    return Optional.ofNullable(environment.getElementUtils().getTypeElement(name.canonicalName()))
        .map(JavacClass::new);
  }

  @Override
  public void write(JavaFile file, List<ClassSymbol> origins) throws IOException {
    String name = ClassName.get(file.packageName(), file.typeSpec().name()).canonicalName();
    Element[] elements = origins.stream().map(JavacCompilation::elementOf).toArray(Element[]::new);
    try (Writer out = environment.getFiler().createSourceFile(name, elements).openWriter()) {
      file.writeTo(out);
    }
  }

  @Override
  public void report(
      Severity severity,
      @Nullable Symbol at,
      @Nullable AnnotationSymbol annotation,
      String message) {
    environment
        .getMessager()
        .printMessage(
            severity == Severity.ERROR ? Diagnostic.Kind.ERROR : Diagnostic.Kind.WARNING,
            message,
            at == null ? null : elementOf(at),
            annotation == null ? null : ((JavacAnnotation) annotation).mirror());
  }

  private static Element elementOf(Symbol symbol) {
    return ((JavacSymbol) symbol).element();
  }
}
