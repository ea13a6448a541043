package io.gameloop.dagger.compiler;

import io.gameloop.dagger.compiler.internal.SystemModules;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * Generates a Dagger module for each scope of the {@code @GameSystem} classes in a compilation, and
 * checks them and the components that use them. The compiler finds it on the processor path.
 *
 * <p>The option {@code -Agameloop.modulePrefix=Test} puts a prefix before the generated names, for
 * a second compilation that shares a package with the first.
 */
public final class GameSystemProcessor extends AbstractProcessor {
  private @Nullable SystemModules modules;

  /** Creates the processor. The compiler calls this constructor. */
  public GameSystemProcessor() {}

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    // With "*", one annotation of source retention, such as @Override, would make Gradle recompile
    // everything after each change. The compiler counts an inherited @GameSystem as present.
    return SystemModules.ANNOTATIONS;
  }

  @Override
  public Set<String> getSupportedOptions() {
    return Set.of(SystemModules.PREFIX_OPTION);
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    if (modules == null) {
      modules = new SystemModules(processingEnv.getOptions());
    }
    JavacCompilation javac = new JavacCompilation(processingEnv);
    modules.process(javac, JavacClass.among(round.getRootElements()), javac);
    if (round.processingOver()) {
      modules.check(javac, javac);
    }
    return false;
  }
}
