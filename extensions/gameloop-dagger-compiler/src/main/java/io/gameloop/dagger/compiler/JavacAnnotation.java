package io.gameloop.dagger.compiler;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import io.gameloop.dagger.compiler.internal.AnnotationSymbol;
import io.gameloop.dagger.compiler.internal.ClassSymbol;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/** An annotation as javac sees it. */
record JavacAnnotation(AnnotationMirror mirror) implements AnnotationSymbol {
  @Override
  public ClassSymbol type() {
    return new JavacClass((TypeElement) mirror.getAnnotationType().asElement());
  }

  @Override
  public Map<String, Object> values() {
    Map<String, Object> values = new HashMap<>();
    mirror
        .getElementValues()
        .forEach((key, value) -> values.put(key.getSimpleName().toString(), convert(value)));
    return values;
  }

  private static Object convert(AnnotationValue written) {
    Object value = written.getValue();
    if (value instanceof List<?> array) {
      return array.stream().map(entry -> convert((AnnotationValue) entry)).toList();
    } else if (value instanceof AnnotationMirror annotation) {
      return new JavacAnnotation(annotation);
    } else if (value instanceof VariableElement constant) {
      return new EnumConstant(
          ClassName.get((TypeElement) ((DeclaredType) constant.asType()).asElement()),
          constant.getSimpleName().toString());
    } else if (value instanceof TypeMirror type) {
      return switch (type.getKind()) {
        case DECLARED -> JavacClass.of(type).orElseThrow();
        case ERROR -> Unresolved.VALUE;
        default -> TypeName.get(type);
      };
    }
    // This is how javac gives a value that it cannot resolve. A real string prints with quotes.
    return written.toString().equals("<error>") ? Unresolved.VALUE : value;
  }
}
