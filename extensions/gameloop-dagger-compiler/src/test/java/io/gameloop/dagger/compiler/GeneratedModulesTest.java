package io.gameloop.dagger.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles games and plays a frame of each. */
class GeneratedModulesTest {
  private static final String SUPPORT =
      """
      public abstract class Ticker implements IUpdateable {
        public static final List<String> TICKS = new ArrayList<>();
        @Override public void onUpdate() { TICKS.add(getClass().getSimpleName()); }
      }
      @Module(includes = GameLoopModule.class) public interface ByHand {
        @Provides static IUpdateAdapter adapter() { return IUpdateAdapter.MANUAL; }
      }
      """;
  private static final String GAME =
      """
      @Singleton @Component(modules = {ByHand.class, Systems.class})
        interface Game extends GameLoopComponent {}
      """;

  @TempDir Path directory;

  @Test
  void packagePrivateSystemsOfSeveralPackagesTickInOrder() throws Exception {
    Project project =
        game("@javax.inject.Singleton " + GAME)
            .add(
                "game.ai",
                "@Singleton @GameSystem class Ai extends game.Ticker { @Inject Ai() {} }")
            .add(
                "other",
                """
                @Singleton @GameSystem(priority = 200) class Ai extends game.Ticker {
                  @Inject Ai() {}
                  @javax.inject.Singleton @GameSystem(after = game.Ticker.class)
                  static class Nested extends game.Ticker { @javax.inject.Inject Nested() {} }
                }
                """);

    assertThat(project.run("game.Main")).isEqualTo(List.of("Ai", "Ai", "Nested"));
  }

  @Test
  void aGameWithNoSystemsYetCompiles() throws Exception {
    assertThat(game(GAME).run("game.Main")).isEqualTo(List.of());
  }

  @Test
  void subclassesInheritAndOptOut() throws Exception {
    Project project =
        game(
            GAME
                + """
                @GameSystem abstract class Base extends Ticker {}
                @Singleton class Heir extends Base { @Inject Heir() {} }
                @GameSystem(autoRegister = false) class Ball extends Base { @Inject Ball() {} }
                class Fake extends Base {}
                """);

    assertThat(project.run("game.Main")).isEqualTo(List.of("Heir"));
  }

  @Test
  void handWrittenBindingsWorkBesideTheGeneratedOnes() throws Exception {
    Project project =
        game(
            """
            @Singleton @Component(modules = {ByHand.class, GameSystems.class, Systems.class})
              interface Game extends GameLoopComponent {}
            @Module interface Systems {
              @Binds @IntoSet IGameElement both(Both system);
              @Binds @IntoSet IGameElement hand(Hand system);
              @Provides @Singleton static Provided provided() { return new Provided(); }
              @Provides @Singleton @Named("b") static Provided second() { return new Provided(); }
              @Provides @IntoSet static IGameElement made() { return new Made(); }
            }
            @Singleton @GameSystem class Both extends Ticker { @Inject Both() {} }
            @Singleton class Hand extends Ticker { @Inject Hand() {} }
            @GameSystem class Provided extends Ticker {}
            @GameSystem class Made extends Ticker {}
            """);

    assertThat(project.run("game.Main"))
        .isEqualTo(List.of("Both", "Hand", "Made", "Provided", "Provided"));
  }

  @Test
  void aScopeSaysWhichLevelOrRoomASystemBelongsTo() throws Exception {
    Project project =
        new Project(directory).addFiles(Path.of("src", "test", "resources", "sample"));

    assertThat(project.run("sample.Main"))
        .isEqualTo(List.of("[Hud]", "[Hud, Bats, Weather]", "[Referee]"));
  }

  @Test
  void aLibrarysSystemsJoinThoseOfALaterCompilation() throws Exception {
    Project library =
        new Project(directory.resolve("library"))
            .add("game", SUPPORT)
            .add(
                "game",
                "@Singleton @GameSystem class Physics extends Ticker { @Inject Physics() {} }")
            .add("game", "@Scope @ForLevel public @interface CaveScope {}")
            .add("game", "@CaveScope @GameSystem class Bats extends Ticker { @Inject Bats() {} }");
    assertThat(library.compile()).isEmpty();

    Project tests =
        withMain(new Project(directory))
            .dependsOn(library)
            .option("-Agameloop.modulePrefix=Test")
            .add(
                "game",
                """
                @Singleton @Component(modules = {ByHand.class, Systems.class, TestSystems.class})
                  interface Game extends GameLoopComponent { Cave cave(); }
                @LevelScoped @CaveScope @Subcomponent(modules = {GameScopeModule.class, CaveSystems.class})
                  interface Cave extends GameScopeComponent {}
                @Singleton @GameSystem class Probe extends Ticker { @Inject Probe() {} }
                """);

    assertThat(tests.run("game.Main")).isEqualTo(List.of("Physics", "Probe"));
  }

  @Test
  void aTestsComponentKeepsTheModuleOfTheMainCompilation() throws Exception {
    Project main =
        new Project(directory.resolve("main"))
            .add("game", SUPPORT)
            .add("game", "@Singleton @GameSystem class Ai extends Ticker { @Inject Ai() {} }");
    assertThat(main.compile()).isEmpty();

    Project tests = withMain(new Project(directory)).dependsOn(main).add("game", GAME);

    assertThat(tests.run("game.Main")).isEqualTo(List.of("Ai"));
  }

  @Test
  void theCompilerFindsTheProcessorAsAService() {
    assertThat(java.util.ServiceLoader.load(javax.annotation.processing.Processor.class).stream())
        .anyMatch(provider -> provider.type() == GameSystemProcessor.class);
  }

  private Project game(String declarations) throws IOException {
    return withMain(new Project(directory)).add("game", SUPPORT + declarations);
  }

  private static Project withMain(Project project) throws IOException {
    return project.add(
        "game",
        """
        public class Main implements java.util.concurrent.Callable<Object> {
          @Override public Object call() {
            try (GameLoopStarter game = DaggerGame.create().starter().start()) {
              game.loop().step(1);
            }
            return Ticker.TICKS;
          }
        }
        """);
  }
}
