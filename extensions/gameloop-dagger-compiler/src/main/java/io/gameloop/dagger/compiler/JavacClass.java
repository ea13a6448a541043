package io.gameloop.dagger.compiler;

import com.palantir.javapoet.ClassName;
import io.gameloop.dagger.compiler.internal.ClassSymbol;
import io.gameloop.dagger.compiler.internal.MethodSymbol;
import io.gameloop.dagger.compiler.internal.Symbol;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** A class as javac sees it. */
record JavacClass(TypeElement element) implements ClassSymbol, JavacSymbol {
  /** Empty for a primitive, an array, a type variable and a class that is not generated yet. */
  static Optional<ClassSymbol> of(TypeMirror type) {
    return type.getKind() == TypeKind.DECLARED
        ? Optional.of(new JavacClass((TypeElement) ((DeclaredType) type).asElement()))
        : Optional.empty();
  }

  static List<ClassSymbol> among(Iterable<? extends Element> elements) {
    return ElementFilter.typesIn(elements).stream().<ClassSymbol>map(JavacClass::new).toList();
  }

  @Override
  public ClassName name() {
    return ClassName.get(element);
  }

  @Override
  public String simpleName() {
    return JavacSymbol.super.simpleName();
  }

  @Override
  public boolean isAbstract() {
    return element.getModifiers().contains(Modifier.ABSTRACT);
  }

  @Override
  public boolean isPrivate() {
    return element.getModifiers().contains(Modifier.PRIVATE)
        || (element.getEnclosingElement() instanceof TypeElement outer
            && new JavacClass(outer).isPrivate());
  }

  @Override
  public boolean isGeneric() {
    return !element.getTypeParameters().isEmpty();
  }

  @Override
  public Optional<ClassSymbol> superclass() {
    return of(element.getSuperclass());
  }

  @Override
  public List<ClassSymbol> supertypes() {
    return parents().flatMap(parent -> of(parent).stream()).toList();
  }

  @Override
  public boolean hasUnresolvedSupertype() {
    return parents().anyMatch(parent -> parent.getKind() == TypeKind.ERROR);
  }

  @Override
  public List<ClassSymbol> nestedClasses() {
    return among(element.getEnclosedElements());
  }

  @Override
  public List<Symbol> constructors() {
    return ElementFilter.constructorsIn(element.getEnclosedElements()).stream()
        .<Symbol>map(constructor -> new JavacMethod(this, constructor))
        .toList();
  }

  @Override
  public List<MethodSymbol> methods() {
    return ElementFilter.methodsIn(element.getEnclosedElements()).stream()
        .<MethodSymbol>map(method -> new JavacMethod(this, method))
        .toList();
  }

  private Stream<TypeMirror> parents() {
    return Stream.concat(Stream.of(element.getSuperclass()), element.getInterfaces().stream());
  }
}
