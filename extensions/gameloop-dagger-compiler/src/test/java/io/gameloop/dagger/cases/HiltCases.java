package io.gameloop.dagger.cases;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Builds applications with all of Hilt's processors. The resources in "android" stand in for the
 * few types of Android and of hilt-android that Hilt's generated code refers to.
 */
public abstract class HiltCases {
  @TempDir Path directory;

  /** Returns an empty project that is built with the processor under test. */
  protected abstract Project project(Path directory);

  @Test
  void anApplicationPlaysItsSystemsAndALevel() throws Exception {
    Project project = project(directory).withHilt().addResources("android").addResources("hilt");

    assertThat(project.run("app.Main")).isEqualTo(List.of("[Hud, Radar]", "[Hud, Radar, Bats]"));
  }

  @Test
  void aModuleThatForgetsTheGeneratedOneHasTheError() throws IOException {
    Project project =
        project(directory)
            .withHilt()
            .addResources("android")
            .add(
                "game",
                """
                @dagger.hilt.android.HiltAndroidApp(android.app.Application.class)
                  public class App extends Hilt_App {}
                @Module(includes = GameLoopModule.class)
                  @dagger.hilt.InstallIn(dagger.hilt.components.SingletonComponent.class)
                  public interface GameModule {}
                @Singleton @GameSystem class Ai implements IGameElement { @Inject Ai() {} }
                """);

    CompileErrorCases.assertOneError(
        project.compile(), "interface GameModule", "Ai would never tick", "modules of GameModule");
  }
}
