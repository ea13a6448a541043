package io.gameloop.dagger.compiler;

import io.gameloop.dagger.compiler.internal.ClassSymbol;
import io.gameloop.dagger.compiler.internal.MethodSymbol;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;

/** A method or a constructor as javac sees it. */
record JavacMethod(ClassSymbol owner, ExecutableElement element)
    implements MethodSymbol, JavacSymbol {
  @Override
  public Optional<ClassSymbol> returnClass() {
    return JavacClass.of(element.getReturnType());
  }

  @Override
  public List<ClassSymbol> returnTypeArguments() {
    return element.getReturnType() instanceof DeclaredType type
        ? type.getTypeArguments().stream().flatMap(it -> JavacClass.of(it).stream()).toList()
        : List.of();
  }

  @Override
  public List<Parameter> parameters() {
    return element.getParameters().stream().<Parameter>map(JavacParameter::new).toList();
  }

  private record JavacParameter(VariableElement element) implements Parameter, JavacSymbol {
    @Override
    public Optional<ClassSymbol> type() {
      return JavacClass.of(element.asType());
    }
  }
}
