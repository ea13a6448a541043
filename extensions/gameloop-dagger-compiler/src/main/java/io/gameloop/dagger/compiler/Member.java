package io.gameloop.dagger.compiler;

import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.TypeElement;

/** One binding of a system, which goes into the generated module of its scope. */
record Member(
    SystemClass system, Optional<AnnotationMirror> qualifier, TypeElement scope, Role role) {}
