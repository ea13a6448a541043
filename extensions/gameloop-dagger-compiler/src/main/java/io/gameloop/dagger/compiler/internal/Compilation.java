package io.gameloop.dagger.compiler.internal;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** What the processor needs of a compiler during one round. */
public interface Compilation {
  /** Looks for a class in the sources and on the class path. */
  Optional<ClassSymbol> find(ClassName name);

  /**
   * Adds a source file to the compilation.
   *
   * @param origins the classes that an incremental build must process again to generate the file
   */
  void write(JavaFile file, List<ClassSymbol> origins) throws IOException;
}
