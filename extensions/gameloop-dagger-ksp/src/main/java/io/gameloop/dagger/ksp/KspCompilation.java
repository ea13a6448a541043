package io.gameloop.dagger.ksp;

import com.google.devtools.ksp.UtilsKt;
import com.google.devtools.ksp.processing.CodeGenerator;
import com.google.devtools.ksp.processing.Dependencies;
import com.google.devtools.ksp.processing.Resolver;
import com.google.devtools.ksp.symbol.ClassKind;
import com.google.devtools.ksp.symbol.KSAnnotated;
import com.google.devtools.ksp.symbol.KSAnnotation;
import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSFile;
import com.google.devtools.ksp.symbol.KSName;
import com.google.devtools.ksp.symbol.KSType;
import com.google.devtools.ksp.symbol.KSTypeAlias;
import com.google.devtools.ksp.symbol.KSTypeReference;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import io.gameloop.dagger.compiler.internal.AnnotationSymbol;
import io.gameloop.dagger.compiler.internal.ClassSymbol;
import io.gameloop.dagger.compiler.internal.Compilation;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import kotlin.sequences.Sequence;
import kotlin.sequences.SequencesKt;
import org.jspecify.annotations.Nullable;

/** One round of KSP. It makes one symbol for each class, so that symbols compare by identity. */
final class KspCompilation implements Compilation {
  private final Resolver resolver;
  private final CodeGenerator generator;
  private final Map<ClassName, KspClass> classes = new HashMap<>();
  private boolean written;

  KspCompilation(Resolver resolver, CodeGenerator generator) {
    this.resolver = resolver;
    this.generator = generator;
  }

  static <T> Stream<T> stream(Sequence<? extends T> sequence) {
    return SequencesKt.<T>toList(sequence).stream();
  }

  /** Follows type aliases to the type that they stand for. */
  static KSType expand(KSType type) {
    return !type.isError() && type.getDeclaration() instanceof KSTypeAlias alias
        ? expand(alias.getType().resolve())
        : type;
  }

  /** The top-level classes of the files that are new in this round. */
  List<ClassSymbol> newClasses() {
    return stream(resolver.getNewFiles())
        .flatMap(file -> classesAmong(file.getDeclarations()).stream())
        .toList();
  }

  boolean hasWritten() {
    return written;
  }

  List<ClassSymbol> classesAmong(Sequence<KSDeclaration> declarations) {
    List<ClassSymbol> found = new ArrayList<>();
    for (KSDeclaration declaration : SequencesKt.asIterable(declarations)) {
      if (declaration instanceof KSClassDeclaration type
          && type.getClassKind() != ClassKind.ENUM_ENTRY) {
        found.add(symbolOf(type));
      }
    }
    return found;
  }

  Optional<ClassSymbol> classOf(@Nullable KSTypeReference reference) {
    return reference == null ? Optional.empty() : classOf(reference.resolve());
  }

  /** Empty for a type parameter and for a class that is not generated yet. */
  Optional<ClassSymbol> classOf(KSType type) {
    KSType expanded = expand(type);
    return !expanded.isError() && expanded.getDeclaration() instanceof KSClassDeclaration found
        ? Optional.of(symbolOf(found))
        : Optional.empty();
  }

  List<AnnotationSymbol> annotationsOf(KSAnnotated annotated) {
    return stream(annotated.getAnnotations()).flatMap(it -> annotationOf(it).stream()).toList();
  }

  Optional<AnnotationSymbol> annotationOf(KSAnnotation annotation) {
    return classOf(annotation.getAnnotationType())
        .map(type -> new KspAnnotation(this, annotation, type));
  }

  @Override
  public Optional<ClassSymbol> find(ClassName name) {
    return Optional.ofNullable(UtilsKt.getClassDeclarationByName(resolver, name.canonicalName()))
        .map(this::symbolOf);
  }

  @Override
  public void write(JavaFile file, List<ClassSymbol> origins) throws IOException {
    KSFile[] files =
        origins.stream()
            .map(origin -> ((KspClass) origin).node().getContainingFile())
            .filter(Objects::nonNull)
            .distinct()
            .toArray(KSFile[]::new);
    // The output is aggregating: a system in any new or changed file may belong in it.
    Dependencies dependencies = new Dependencies(true, files);
    try (Writer out =
        new OutputStreamWriter(
            generator.createNewFile(
                dependencies, file.packageName(), file.typeSpec().name(), "java"),
            StandardCharsets.UTF_8)) {
      file.writeTo(out);
    }
    written = true;
  }

  /** The name in Java, where {@code kotlin.Any} is {@code java.lang.Object}, for example. */
  ClassName nameOf(KSDeclaration type) {
    KSName kotlinName = type.getQualifiedName();
    KSName javaName = kotlinName == null ? null : resolver.mapKotlinNameToJava(kotlinName);
    if (javaName != null) {
      return ClassName.bestGuess(javaName.asString());
    }
    String simpleName = type.getSimpleName().asString();
    return type.getParentDeclaration() instanceof KSClassDeclaration outer
        ? nameOf(outer).nestedClass(simpleName)
        : ClassName.get(type.getPackageName().asString(), simpleName);
  }

  private ClassSymbol symbolOf(KSClassDeclaration type) {
    return classes.computeIfAbsent(nameOf(type), name -> new KspClass(this, type, name));
  }
}
