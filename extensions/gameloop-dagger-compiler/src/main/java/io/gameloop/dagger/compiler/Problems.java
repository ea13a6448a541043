package io.gameloop.dagger.compiler;

import javax.annotation.processing.Messager;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** Puts errors and warnings on the line that causes them. */
final class Problems {
  static final Problems IGNORED = new Problems(null);

  private final @Nullable Messager messager;

  Problems(@Nullable Messager messager) {
    this.messager = messager;
  }

  void error(Element at, String message) {
    if (messager != null) {
      messager.printMessage(Diagnostic.Kind.ERROR, message, at);
    }
  }

  void error(Element at, AnnotationMirror annotation, String message) {
    if (messager != null) {
      messager.printMessage(Diagnostic.Kind.ERROR, message, at, annotation);
    }
  }

  void warning(Element at, String message) {
    if (messager != null) {
      messager.printMessage(Diagnostic.Kind.WARNING, message, at);
    }
  }
}
