package io.gameloop.dagger.compiler.internal;

import java.util.List;

/** A declaration in source or on the class path. It is valid only in the round that supplied it. */
public interface Symbol {
  /** Returns the name by which messages refer to the declaration. */
  String simpleName();

  /** Returns the annotations that are written on it, without those whose type is unresolved. */
  List<AnnotationSymbol> annotations();
}
