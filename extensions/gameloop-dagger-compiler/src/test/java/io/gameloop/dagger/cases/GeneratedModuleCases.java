package io.gameloop.dagger.cases;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles games and plays a frame of each. */
public abstract class GeneratedModuleCases {
  static final String SUPPORT =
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

  /** Returns an empty project that is built with the processor under test. */
  protected abstract Project project(Path directory);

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
    Project project = project(directory).addResources("sample");

    assertThat(project.run("sample.Main"))
        .isEqualTo(List.of("[Hud]", "[Hud, Bats, Weather]", "[Referee]"));
  }

  @Test
  void aLibrarysSystemsJoinThoseOfALaterCompilation() throws Exception {
    Project library =
        project(directory.resolve("library"))
            .add("game", SUPPORT)
            .add(
                "game",
                "@Singleton @GameSystem class Physics extends Ticker { @Inject Physics() {} }")
            .add("game", "@Scope @ForLevel public @interface CaveScope {}")
            .add("game", "@CaveScope @GameSystem class Bats extends Ticker { @Inject Bats() {} }");
    assertThat(library.compile()).isEmpty();

    Project tests =
        withMain(project(directory))
            .dependsOn(library)
            .option("gameloop.modulePrefix", "Test")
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
        project(directory.resolve("main"))
            .add("game", SUPPORT)
            .add("game", "@Singleton @GameSystem class Ai extends Ticker { @Inject Ai() {} }");
    assertThat(main.compile()).isEmpty();

    Project tests = withMain(project(directory)).dependsOn(main).add("game", GAME);

    assertThat(tests.run("game.Main")).isEqualTo(List.of("Ai"));
  }

  @Test
  void aProvidersAnnotationReplacesTheClasss() throws Exception {
    Project project =
        game(GAME.replace("Systems.class", "Systems.class, game.ai.Extras.class")
                + "@Singleton @GameSystem class Hud extends Ticker { @Inject Hud() {} }")
            .add(
                "game.ai",
                """
                @Module public interface Extras {
                  @Provides @Singleton @GameSystem(priority = 300, after = Scout.class)
                  static Boss boss() { return new Boss(); }
                  @Provides @Singleton @GameSystem(priority = GameLoopPriority.NORMAL - 1)
                  static Scout scout() { return new Scout(); }
                  @Binds @IntoSet IGameElement alsoByHand(Scout scout);
                  @Provides @Singleton @Named("first") @GameSystem(priority = 400, before = {})
                  static IUpdateable first() { return new First(); }
                  @Provides @GameSystem(autoRegister = false)
                  static First unused() { throw new AssertionError(); }
                }
                @GameSystem(autoRegister = false) class Boss extends game.Ticker {}
                @GameSystem(priority = 500) class Scout extends game.Ticker { @Inject Scout() {} }
                @GameSystem class First extends game.Ticker {}
                """);

    assertThat(project.run("game.Main")).isEqualTo(List.of("First", "Hud", "Scout", "Boss"));
  }

  @Test
  void aQualifierIsRepeatedWithAllItsValues() throws Exception {
    Project project =
        game(
            GAME.replace("Systems.class", "Systems.class, Extras.class")
                + """
                @Qualifier @interface Tag {
                  long id(); char key(); float[] sizes(); double far(); Class<?>[] types();
                  GameState state(); Named name(); String[] none() default "one"; int left() default 1;
                }
                @Module interface Extras {
                  @Tag(state = GameState.PAUSE, id = 5_000_000_000L, key = 'k', sizes = {1.5f, 2f},
                      far = Double.NEGATIVE_INFINITY, types = {String.class, Game.class},
                      name = @Named("\\"$"), none = {})
                  @Provides @Singleton static Ai ai() { return new Ai(); }
                }
                @GameSystem class Ai extends Ticker {}
                """);

    assertThat(project.run("game.Main")).isEqualTo(List.of("Ai"));
  }

  @Test
  void statesAndSubStatesHoldOnClassesAndOnProviders() throws Exception {
    Project project =
        project(directory)
            .add("game", SUPPORT + GAME.replace("Systems.class", "Systems.class, Extras.class"))
            .add(
                "game",
                """
                @Singleton @GameSystem(states = GameState.PAUSE)
                  class Menu extends Ticker { @Inject Menu() {} }
                @Singleton @GameSystem(subStates = "Boss") class Bar extends Ticker { @Inject Bar() {} }
                @GameSystem(states = GameState.PLAY) class Music extends Ticker {}
                @Module interface Extras {
                  @GameSystem(states = {GameState.PLAY, GameState.PAUSE}, subStates = {"Boss", "Dying"})
                  @Provides @Singleton static Music music() { return new Music(); }
                }
                public class Main implements java.util.concurrent.Callable<Object> {
                  @Override public Object call() {
                    try (GameLoopStarter game = DaggerGame.create().starter().start()) {
                      List<String> frames = new ArrayList<>();
                      for (String subState : List.of("", "Boss", "Dying")) {
                        game.loop().setSubState(subState);
                        if (subState.equals("Dying")) game.loop().pauseAsync();
                        Ticker.TICKS.clear();
                        game.loop().step(1);
                        frames.add(Ticker.TICKS.toString());
                      }
                      return frames;
                    }
                  }
                }
                """);

    assertThat(project.run("game.Main")).isEqualTo(List.of("[]", "[Bar, Music]", "[Menu, Music]"));
  }

  @Test
  void javaxScopesQualifiersAndProvidersWork() throws Exception {
    Project project =
        game(
            """
            @javax.inject.Scope @interface Legacy {}
            @Legacy @Singleton @Component(modules = {ByHand.class, LegacySystems.class, Extras.class})
              interface Game extends GameLoopComponent {}
            @GameSystem class Ai extends Ticker {}
            @Module interface Extras {
              @Provides @Legacy @javax.inject.Named("old")
              static Ai ai(javax.inject.Provider<IGameManager> game) { return new Ai(); }
            }
            """);

    assertThat(project.run("game.Main")).isEqualTo(List.of("Ai"));
  }

  private Project game(String declarations) throws IOException {
    return withMain(project(directory)).add("game", SUPPORT + declarations);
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
