package io.gameloop.dagger.ksp;

import static io.gameloop.dagger.ksp.KspCompilation.stream;

import com.google.devtools.ksp.UtilsKt;
import com.google.devtools.ksp.symbol.ClassKind;
import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSFunctionDeclaration;
import com.google.devtools.ksp.symbol.KSPropertyDeclaration;
import com.google.devtools.ksp.symbol.Modifier;
import com.google.devtools.ksp.symbol.Origin;
import com.palantir.javapoet.ClassName;
import io.gameloop.dagger.compiler.internal.AnnotationSymbol;
import io.gameloop.dagger.compiler.internal.ClassSymbol;
import io.gameloop.dagger.compiler.internal.MethodSymbol;
import io.gameloop.dagger.compiler.internal.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kotlin.sequences.SequencesKt;
import org.jspecify.annotations.Nullable;

/** A Kotlin or Java class as KSP sees it. Resolving types is slow, so their results are kept. */
final class KspClass implements ClassSymbol, KspSymbol {
  private final KspCompilation round;
  private final KSClassDeclaration node;
  private final ClassName name;
  private @Nullable List<AnnotationSymbol> annotations;
  private @Nullable List<Optional<ClassSymbol>> parents;

  KspClass(KspCompilation round, KSClassDeclaration node, ClassName name) {
    this.round = round;
    this.node = node;
    this.name = name;
  }

  @Override
  public KSClassDeclaration node() {
    return node;
  }

  @Override
  public ClassName name() {
    return name;
  }

  @Override
  public List<AnnotationSymbol> annotations() {
    if (annotations == null) {
      annotations = round.annotationsOf(node);
    }
    return annotations;
  }

  @Override
  public boolean isAbstract() {
    return node.getClassKind() == ClassKind.INTERFACE
        || node.getClassKind() == ClassKind.ANNOTATION_CLASS
        || node.getModifiers().contains(Modifier.ABSTRACT)
        // A sealed class is abstract in Kotlin, but need not be in Java.
        || (node.getModifiers().contains(Modifier.SEALED)
            && node.getOrigin() != Origin.JAVA
            && node.getOrigin() != Origin.JAVA_LIB);
  }

  @Override
  public boolean isPrivate() {
    for (KSDeclaration at = node; at != null; at = at.getParentDeclaration()) {
      if (at.getModifiers().contains(Modifier.PRIVATE)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public boolean isGeneric() {
    return !node.getTypeParameters().isEmpty();
  }

  @Override
  public Optional<ClassSymbol> superclass() {
    return supertypes().stream()
        .filter(type -> ((KspClass) type).node.getClassKind() == ClassKind.CLASS)
        .findFirst();
  }

  @Override
  public List<ClassSymbol> supertypes() {
    return parents().stream().flatMap(Optional::stream).toList();
  }

  @Override
  public boolean hasUnresolvedSupertype() {
    return parents().stream().anyMatch(Optional::isEmpty);
  }

  @Override
  public List<ClassSymbol> nestedClasses() {
    return round.classesAmong(node.getDeclarations());
  }

  @Override
  public List<Symbol> constructors() {
    return stream(UtilsKt.getConstructors(node))
        .<Symbol>map(constructor -> KspMethod.of(round, this, constructor))
        .toList();
  }

  @Override
  public List<MethodSymbol> methods() {
    return methodsOf(node);
  }

  private List<MethodSymbol> methodsOf(KSClassDeclaration type) {
    List<MethodSymbol> methods = new ArrayList<>();
    for (KSDeclaration member : SequencesKt.asIterable(type.getDeclarations())) {
      if (member instanceof KSFunctionDeclaration function && !UtilsKt.isConstructor(function)) {
        methods.add(KspMethod.of(round, this, function));
      } else if (member instanceof KSPropertyDeclaration property && property.getGetter() != null) {
        methods.add(KspMethod.of(round, this, property.getGetter()));
      } else if (member instanceof KSClassDeclaration nested && nested.isCompanionObject()) {
        methods.addAll(methodsOf(nested));
      }
    }
    return methods;
  }

  /** An entry is empty if that supertype is unresolved. */
  private List<Optional<ClassSymbol>> parents() {
    if (parents == null) {
      parents = stream(node.getSuperTypes()).map(round::classOf).toList();
    }
    return parents;
  }
}
