package io.gameloop.dagger.compiler.internal;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import io.gameloop.dagger.compiler.internal.AnnotationSymbol.EnumConstant;
import io.gameloop.dagger.compiler.internal.AnnotationSymbol.Unresolved;
import java.util.List;
import java.util.TreeMap;

/** Writes an annotation of the user's into generated code. */
final class AnnotationCopy {
  private AnnotationCopy() {}

  /** Returns false while a value, or a whole annotation, names something that is unresolved. */
  static boolean isPossible(Object value) {
    if (value instanceof AnnotationSymbol annotation) {
      return annotation.values().values().stream().allMatch(AnnotationCopy::isPossible);
    }
    if (value instanceof List<?> array) {
      return array.stream().allMatch(AnnotationCopy::isPossible);
    }
    return !(value instanceof Unresolved);
  }

  static AnnotationSpec of(AnnotationSymbol annotation) {
    AnnotationSpec.Builder copy = AnnotationSpec.builder(annotation.type().name());
    // Compilers list the attributes in different orders.
    new TreeMap<>(annotation.values()).forEach((name, value) -> copy.addMember(name, code(value)));
    return copy.build();
  }

  private static CodeBlock code(Object value) {
    if (value instanceof List<?> array) {
      return array.size() == 1
          ? code(array.get(0))
          : array.stream().map(AnnotationCopy::code).collect(CodeBlock.joining(", ", "{", "}"));
    } else if (value instanceof AnnotationSymbol annotation) {
      return CodeBlock.of("$L", of(annotation));
    } else if (value instanceof ClassSymbol type) {
      return CodeBlock.of("$T.class", type.name());
    } else if (value instanceof TypeName type) {
      return CodeBlock.of("$T.class", type);
    } else if (value instanceof EnumConstant constant) {
      return CodeBlock.of("$T.$L", constant.type(), constant.name());
    } else if (value instanceof String) {
      return CodeBlock.of("$S", value);
    } else if (value instanceof Character character) {
      return CodeBlock.of("(char) $L", (int) character);
    } else if (value instanceof Long) {
      return CodeBlock.of("$LL", value);
    } else if (value instanceof Float || value instanceof Double) {
      return floatingPoint((Number) value);
    }
    return CodeBlock.of("$L", value);
  }

  /** Infinity and NaN have no literal, so they are written as divisions by zero. */
  private static CodeBlock floatingPoint(Number number) {
    String suffix = number instanceof Float ? "f" : "";
    double value = number.doubleValue();
    if (Double.isFinite(value)) {
      return CodeBlock.of("$L$L", number, suffix);
    }
    return CodeBlock.of("$L$L / 0", Double.isNaN(value) ? 0.0 : Math.signum(value), suffix);
  }
}
