package io.gameloop.dagger.compiler.internal;

import java.util.List;
import java.util.Optional;

/** A method, or the getter of a Kotlin property. */
public interface MethodSymbol extends Symbol {
  /** Returns the class that lists this method among its {@link ClassSymbol#methods() methods}. */
  ClassSymbol owner();

  /** Returns the class of the return type, or nothing if that type is not a resolved class. */
  Optional<ClassSymbol> returnClass();

  /** Returns the classes among the type arguments of the return type. */
  List<ClassSymbol> returnTypeArguments();

  /** Returns the parameters, in order. */
  List<Parameter> parameters();

  /** A parameter of a method. */
  interface Parameter extends Symbol {
    /** Returns the class of its type, or nothing if that type is not a resolved class. */
    Optional<ClassSymbol> type();
  }
}
