package io.gameloop.dagger.compiler.internal;

import org.jspecify.annotations.Nullable;

/** Puts errors and warnings on the line that causes them. */
public interface Problems {
  /** Whether a problem fails the build. */
  enum Severity {
    ERROR,
    WARNING
  }

  /**
   * Reports a problem.
   *
   * @param at the declaration at fault, or null if there is none
   * @param annotation the annotation of {@code at} to point to, or null for the declaration itself
   */
  void report(
      Severity severity,
      @Nullable Symbol at,
      @Nullable AnnotationSymbol annotation,
      String message);

  /** Reports an error on a declaration. */
  default void error(Symbol at, String message) {
    report(Severity.ERROR, at, null, message);
  }

  /** Reports an error on an annotation of a declaration. */
  default void error(Symbol at, AnnotationSymbol annotation, String message) {
    report(Severity.ERROR, at, annotation, message);
  }

  /** Reports a warning on a declaration. */
  default void warning(Symbol at, String message) {
    report(Severity.WARNING, at, null, message);
  }
}
