package io.gameloop.dagger.ksp;

import com.google.devtools.ksp.symbol.KSAnnotated;
import com.google.devtools.ksp.symbol.KSFunctionDeclaration;
import com.google.devtools.ksp.symbol.KSName;
import com.google.devtools.ksp.symbol.KSPropertyDeclaration;
import com.google.devtools.ksp.symbol.KSPropertyGetter;
import com.google.devtools.ksp.symbol.KSType;
import com.google.devtools.ksp.symbol.KSTypeReference;
import com.google.devtools.ksp.symbol.KSValueParameter;
import io.gameloop.dagger.compiler.internal.AnnotationSymbol;
import io.gameloop.dagger.compiler.internal.ClassSymbol;
import io.gameloop.dagger.compiler.internal.MethodSymbol;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A function, a constructor or a property's getter as KSP sees it. */
record KspMethod(
    KspCompilation round,
    ClassSymbol owner,
    KSAnnotated node,
    String simpleName,
    @Nullable KSTypeReference returnType,
    List<Parameter> parameters)
    implements MethodSymbol, KspSymbol {
  static KspMethod of(KspCompilation round, ClassSymbol owner, KSFunctionDeclaration function) {
    return new KspMethod(
        round,
        owner,
        function,
        function.getSimpleName().asString(),
        function.getReturnType(),
        function.getParameters().stream()
            .<Parameter>map(it -> new KspParameter(round, it))
            .toList());
  }

  static KspMethod of(KspCompilation round, ClassSymbol owner, KSPropertyGetter getter) {
    KSPropertyDeclaration property = getter.getReceiver();
    return new KspMethod(
        round, owner, getter, property.getSimpleName().asString(), property.getType(), List.of());
  }

  @Override
  public List<AnnotationSymbol> annotations() {
    return round.annotationsOf(node);
  }

  @Override
  public Optional<ClassSymbol> returnClass() {
    return round.classOf(returnType);
  }

  @Override
  public List<ClassSymbol> returnTypeArguments() {
    if (returnType == null) {
      return List.of();
    }
    // An alias may have the arguments, or pass on those that are written after its name.
    KSType written = returnType.resolve();
    return Stream.of(written, KspCompilation.expand(written))
        .flatMap(type -> type.getArguments().stream())
        .flatMap(argument -> round.classOf(argument.getType()).stream())
        .distinct()
        .toList();
  }

  private record KspParameter(KspCompilation round, KSValueParameter node)
      implements Parameter, KspSymbol {
    @Override
    public String simpleName() {
      KSName name = node.getName();
      return name == null ? "" : name.asString();
    }

    @Override
    public List<AnnotationSymbol> annotations() {
      return round.annotationsOf(node);
    }

    @Override
    public Optional<ClassSymbol> type() {
      return round.classOf(node.getType());
    }
  }
}
