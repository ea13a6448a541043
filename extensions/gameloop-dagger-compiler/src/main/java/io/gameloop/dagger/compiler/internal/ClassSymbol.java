package io.gameloop.dagger.compiler.internal;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Optional;

/** A class, interface or annotation type. In one round, symbols of the same class are equal. */
public interface ClassSymbol extends Symbol {
  /** Returns the name that Java code uses for the class. */
  ClassName name();

  @Override
  default String simpleName() {
    return name().simpleName();
  }

  /** Returns whether it is an abstract class or an interface. */
  boolean isAbstract();

  /** Returns whether it, or a class that encloses it, is private. */
  boolean isPrivate();

  /** Returns whether it has type parameters. */
  boolean isGeneric();

  /** Returns its superclass, if it has one and that is resolved. */
  Optional<ClassSymbol> superclass();

  /** Returns its direct supertypes, without those that are unresolved. */
  List<ClassSymbol> supertypes();

  /** Returns whether a direct supertype is unresolved, as it is until it has been generated. */
  boolean hasUnresolvedSupertype();

  /** Returns the classes that are declared directly in it. */
  List<ClassSymbol> nestedClasses();

  /** Returns its constructors. */
  List<Symbol> constructors();

  /** Returns the methods that it declares, with those of a Kotlin class's companion object. */
  List<MethodSymbol> methods();
}
