package io.gameloop.dagger.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.dagger.cases.GeneratedModuleCases;
import io.gameloop.dagger.cases.Project;
import java.nio.file.Path;
import java.util.ServiceLoader;
import javax.annotation.processing.Processor;
import org.junit.jupiter.api.Test;

class GeneratedModulesTest extends GeneratedModuleCases {
  @Override
  protected Project project(Path directory) {
    return new Project(directory);
  }

  @Test
  void theCompilerFindsTheProcessorAsAService() {
    assertThat(ServiceLoader.load(Processor.class).stream())
        .anyMatch(provider -> provider.type() == GameSystemProcessor.class);
  }
}
