package io.gameloop.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.Transition;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.runtime.GameLoopConfig;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class OptionalDependenciesTest {
  private final List<String> installed = new ArrayList<>();

  @AutoClose
  private final GameEngine engine =
      new GameEngine(
          GameLoopConfig.defaults().withLogger((level, message, cause) -> {}),
          IUpdateAdapter.MANUAL);

  private IGamePlugin mod(String name, String... optional) {
    return new IGamePlugin() {
      @Override
      public String name() {
        return name;
      }

      @Override
      public List<String> optionalDependencies() {
        return List.of(optional);
      }

      @Override
      public void install(EngineContext context, Transition transition) {
        installed.add(name);
      }
    };
  }

  @Test
  void optionalDependencyOrdersPluginsThatAreThereAndMayBeMissing() {
    engine.use(mod("minimap", "terrain", "weather")).use(mod("terrain")).start().join();

    assertThat(installed).containsExactly("terrain", "minimap");
  }

  @Test
  void cycleOfOptionalDependenciesIsNamed() {
    engine.use(mod("a", "b")).use(mod("b", "a"));

    assertThatThrownBy(engine.start()::join).hasMessageContaining("a -> b -> a");
  }
}
