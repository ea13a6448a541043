package io.gameloop.dagger.ksp;

import com.google.devtools.ksp.processing.SymbolProcessor;
import com.google.devtools.ksp.processing.SymbolProcessorEnvironment;
import com.google.devtools.ksp.processing.SymbolProcessorProvider;

/**
 * Generates a Dagger module for each scope of the {@code @GameSystem} classes in a Kotlin or Java
 * compilation, and checks them and the components that use them. KSP finds it on the processor
 * path. Its output and its messages are those of gameloop-dagger-compiler under javac.
 *
 * <p>The KSP argument {@code gameloop.modulePrefix} puts a prefix before the generated names, for a
 * second compilation that shares a package with the first.
 */
public final class GameSystemProcessorProvider implements SymbolProcessorProvider {
  /** Creates the provider. KSP calls this constructor. */
  public GameSystemProcessorProvider() {}

  @Override
  public SymbolProcessor create(SymbolProcessorEnvironment environment) {
    return new KspProcessor(environment);
  }
}
