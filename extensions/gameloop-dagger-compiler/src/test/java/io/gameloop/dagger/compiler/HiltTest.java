package io.gameloop.dagger.compiler;

import io.gameloop.dagger.cases.HiltCases;
import io.gameloop.dagger.cases.Project;
import java.nio.file.Path;

class HiltTest extends HiltCases {
  @Override
  protected Project project(Path directory) {
    return new Project(directory);
  }
}
