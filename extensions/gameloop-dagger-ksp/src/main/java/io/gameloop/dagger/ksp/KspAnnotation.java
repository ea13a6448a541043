package io.gameloop.dagger.ksp;

import com.google.devtools.ksp.symbol.ClassKind;
import com.google.devtools.ksp.symbol.KSAnnotation;
import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSName;
import com.google.devtools.ksp.symbol.KSType;
import com.google.devtools.ksp.symbol.KSValueArgument;
import com.google.devtools.ksp.symbol.Origin;
import com.palantir.javapoet.ClassName;
import io.gameloop.dagger.compiler.internal.AnnotationSymbol;
import io.gameloop.dagger.compiler.internal.ClassSymbol;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An annotation as KSP sees it. */
record KspAnnotation(KspCompilation round, KSAnnotation node, ClassSymbol type)
    implements AnnotationSymbol {
  @Override
  public Map<String, Object> values() {
    Map<String, Object> values = new HashMap<>();
    for (KSValueArgument argument : node.getArguments()) {
      // KSP lists the defaults too, with this origin.
      if (argument.getOrigin() != Origin.SYNTHETIC) {
        KSName name = argument.getName();
        values.put(name == null ? "value" : name.asString(), convert(argument.getValue()));
      }
    }
    return values;
  }

  private Object convert(@Nullable Object value) {
    if (value instanceof Collection<?> array) {
      return array.stream().map(this::convert).toList();
    } else if (value instanceof Object[] array) {
      return convert(Arrays.asList(array));
    } else if (value instanceof KSAnnotation annotation) {
      return orUnresolved(round.annotationOf(annotation));
    } else if (value instanceof KSClassDeclaration constant) {
      return constantOf(constant);
    } else if (value instanceof KSType literal) {
      return !literal.isError()
              && literal.getDeclaration() instanceof KSClassDeclaration constant
              && constant.getClassKind() == ClassKind.ENUM_ENTRY
          ? constantOf(constant)
          : orUnresolved(round.classOf(literal));
    }
    return value == null ? Unresolved.VALUE : value;
  }

  private EnumConstant constantOf(KSClassDeclaration entry) {
    ClassName name = round.nameOf(entry);
    return new EnumConstant(name.enclosingClassName(), name.simpleName());
  }

  private static Object orUnresolved(Optional<?> symbol) {
    return symbol.isPresent() ? symbol.get() : Unresolved.VALUE;
  }
}
