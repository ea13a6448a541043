package io.gameloop.dagger.compiler.internal;

import com.palantir.javapoet.ClassName;
import java.util.Map;

/** An annotation as it is written on a declaration. */
public interface AnnotationSymbol {
  /** Returns the annotation's type. */
  ClassSymbol type();

  /**
   * Returns the values that are written, by name, so none for an attribute whose default applies. A
   * value is a boxed primitive, a {@code String}, an {@link EnumConstant}, a {@link ClassSymbol},
   * the JavaPoet {@code TypeName} of a primitive or an array, an {@code AnnotationSymbol}, {@link
   * Unresolved#VALUE}, or a {@code List} of these. An array of one may be given as that one value.
   */
  Map<String, Object> values();

  /** A value that is a constant of an enum. */
  record EnumConstant(ClassName type, String name) {}

  /** A value that names something that does not exist, or has not been generated yet. */
  enum Unresolved {
    VALUE
  }
}
