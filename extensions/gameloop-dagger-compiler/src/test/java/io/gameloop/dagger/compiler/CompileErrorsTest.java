package io.gameloop.dagger.compiler;

import io.gameloop.dagger.cases.CompileErrorCases;
import io.gameloop.dagger.cases.Project;
import java.nio.file.Path;

class CompileErrorsTest extends CompileErrorCases {
  @Override
  protected Project project(Path directory) {
    return new Project(directory);
  }
}
