package io.gameloop.dagger.ksp;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.devtools.ksp.processing.SymbolProcessorProvider;
import io.gameloop.dagger.cases.GeneratedModuleCases;
import io.gameloop.dagger.cases.Project;
import java.nio.file.Path;
import java.util.ServiceLoader;
import org.junit.jupiter.api.Test;

class GeneratedModulesTest extends GeneratedModuleCases {
  @Override
  protected Project project(Path directory) {
    return new KspProject(directory);
  }

  @Test
  void theCompilerFindsTheProcessorAsAService() {
    assertThat(ServiceLoader.load(SymbolProcessorProvider.class).stream())
        .anyMatch(provider -> provider.type() == GameSystemProcessorProvider.class);
  }
}
