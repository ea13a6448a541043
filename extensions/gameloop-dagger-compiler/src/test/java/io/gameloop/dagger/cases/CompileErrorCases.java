package io.gameloop.dagger.cases;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.dagger.cases.Project.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.tools.Diagnostic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each fault gives one message, on the line at fault, with nothing else to read past. */
public abstract class CompileErrorCases {
  private static final String GAME =
      """
      @Singleton @Component(modules = {GameLoopModule.class, Systems.class})
        interface Game extends GameLoopComponent { Object USE = DaggerGame.class; }
      """;

  @TempDir Path directory;

  /** Returns an empty project that is built with the processor under test. */
  protected abstract Project project(Path directory);

  @ParameterizedTest
  @ValueSource(strings = {"", "@Reusable"})
  void theWrongInstanceNeverTicks(String scope) throws IOException {
    List<Problem> problems =
        compile(
            GAME
                + """
                @GameSystem %s
                  class EnemyAi implements IGameElement { @Inject EnemyAi() {} }
                @Singleton @GameSystem class Hud implements IGameElement { @Inject Hud(EnemyAi ai) {} }
                """
                    .formatted(scope));

    assertOneError(problems, "class EnemyAi", "EnemyAi has @GameSystem but no scope", "@Singleton");
  }

  @Test
  void anUnscopedProviderOfAScopedSystem() throws IOException {
    List<Problem> problems =
        compile(
            """
            @Singleton @GameSystem class Ai implements IGameElement { @Inject Ai() {} }
            @Module interface Extras {
              @Provides static Ai ai() { return new Ai(); }
            }
            """);

    assertOneError(problems, "static Ai ai()", "Ai has @GameSystem but no scope", "this method");
  }

  @Test
  void anUnscopedSystemOfALibrary() throws IOException {
    Project library =
        project(directory.resolve("library"))
            .add("game", "@GameSystem class Ai implements IGameElement { @Inject Ai() {} }");
    assertThat(library.compileWithoutProcessors()).isEmpty();

    List<Problem> problems =
        project(directory)
            .dependsOn(library)
            .add("game", "@Module interface Extras {\n @Binds @IntoSet IGameElement ai(Ai ai);\n}")
            .compile();

    assertOneError(problems, "IGameElement ai(", "Ai has @GameSystem but no scope");
  }

  @Test
  void anUnscopedElementInASetIsOnlyAWarning() throws IOException {
    List<Problem> problems =
        compile(
            """
            class Ai implements IGameElement { @Inject Ai() {} }
            @Module interface Extras {
              @Binds @IntoSet IGameElement ai(Ai ai);
            }
            """);

    assertOne(Diagnostic.Kind.WARNING, problems, "IGameElement ai(", "Ai has no scope");
  }

  @Test
  void aClassThatIsNoElement() throws IOException {
    List<Problem> problems =
        compile(GAME + "@Singleton @GameSystem\n class Score { @Inject Score() {} }");

    assertOneError(problems, "class Score", "Score has @GameSystem but is not an IGameElement");
  }

  @Test
  void aClassThatDaggerCannotBuild() throws IOException {
    List<Problem> problems =
        compile(GAME + "@Singleton @GameSystem class Ai implements IGameElement {}");

    assertOneError(problems, "class Ai", "no @Inject constructor");
  }

  @Test
  void aGenericSystem() throws IOException {
    List<Problem> problems =
        compile("@Singleton @GameSystem class Ai<T> implements IGameElement { @Inject Ai() {} }");

    assertOneError(problems, "class Ai", "private or generic");
  }

  @Test
  void aCycleIsGivenAsItsPath() throws IOException {
    List<Problem> problems =
        compile(
            GAME
                + """
                @Singleton
                  @GameSystem(before = Mover.class, after = Render.class)
                  class Input implements IGameElement { @Inject Input() {} }
                interface Mover {}
                @Singleton @GameSystem class Physics implements IGameElement, Mover { @Inject Physics() {} }
                @Singleton @GameSystem(after = Physics.class)
                  class Render implements IGameElement { @Inject Render() {} }
                @Singleton @GameSystem(before = Input.class)
                  class Bystander implements IGameElement { @Inject Bystander() {} }
                """);

    assertOneError(problems, "@GameSystem(before = Mover", "Input -> Physics -> Render -> Input");
  }

  @Test
  void aCycleBetweenALevelAndItsGame() throws IOException {
    assertOneError(
        compile(eachBeforeTheOther("Singleton", "LevelScoped")), "class A", "A -> B -> A");
  }

  @Test
  void systemsOfDifferentLoopsFormNoCycle() throws IOException {
    assertThat(compile(eachBeforeTheOther("Singleton", "RoomScoped"))).isEmpty();
  }

  @Test
  void theAnnotationOnAMultibinding() throws IOException {
    List<Problem> problems =
        compile(
            """
            @Module interface Extras {
              @GameSystem(priority = 1)
              @Provides @IntoSet static IGameElement ai() { return new IGameElement() {}; }
            }
            """);

    assertOneError(problems, "@GameSystem(priority", "ai()", "Move it to the class");
  }

  @Test
  void anAnnotatedProviderWithNoScope() throws IOException {
    assertOneError(
        compile(provider("@GameSystem", "IGameElement")),
        "ai()",
        "has @GameSystem but no scope",
        "this method");
  }

  @Test
  void anAnnotatedProviderOfSomethingElse() throws IOException {
    assertOneError(
        compile(provider("@Singleton @GameSystem", "Runnable")),
        "ai()",
        "Runnable has @GameSystem but is not an IGameElement");
  }

  @Test
  void anAnnotatedProviderThatIsOnlyContributedByHand() throws IOException {
    List<Problem> problems =
        compile(
            GAME.replace("Systems.class", "Extras.class")
                + """
                class Ai implements IGameElement {}
                @Module interface Extras {
                  @Provides @Singleton @GameSystem(priority = 1) static Ai ai() { return new Ai(); }
                  @Binds @IntoSet IGameElement bind(Ai ai);
                }
                """);

    assertOneError(problems, "interface Game", "Add the generated Systems.class");
  }

  @Test
  void anAnnotatedProviderThatNamesAGeneratedClass() throws IOException {
    List<Problem> problems =
        project(directory)
            .withLateSystem()
            .add("game", provider("@Singleton @GameSystem(after = Late.class)", "IGameElement"))
            .add("game", "@Module interface Hand { @Binds @IntoSet IGameElement late(Late late); }")
            .compile();

    assertOneError(problems, "after = Late", "ai() needs a class that did not exist");
  }

  @Test
  void aCycleThroughAProvider() throws IOException {
    List<Problem> problems =
        compile(
            provider("@Singleton @GameSystem(before = Hud.class, after = Hud.class)", "IUpdateable")
                + "@Singleton @GameSystem class Hud implements IGameElement { @Inject Hud() {} }");

    assertOneError(problems, "before = Hud", "IUpdateable -> Hud -> IUpdateable");
  }

  @Test
  void aSystemWhoseOnlyStateHasNoFrames() throws IOException {
    List<Problem> problems =
        compile(
            """
            @GameSystem(states = GameState.DESTROYED)
              @Singleton class Ai implements IGameElement { @Inject Ai() {} }
            @GameSystem(states = {GameState.DESTROYED, GameState.STOP})
              @Singleton class Credits implements IGameElement { @Inject Credits() {} }
            """);

    assertOneError(problems, "states = GameState.DESTROYED", "Ai has DESTROYED as its only state");
  }

  @Test
  void aProviderWhoseOnlyStateHasNoFrames() throws IOException {
    List<Problem> problems =
        compile(provider("@Singleton @GameSystem(states = {GameState.DESTROYED})", "IUpdateable"));

    assertOneError(problems, "GameState.DESTROYED", "has DESTROYED as its only state");
  }

  @Test
  void aScopeThatNoComponentHas() throws IOException {
    List<Problem> problems =
        compile(
            """
            @Scope @interface CaveScope {}
            @CaveScope @GameSystem class Bats implements IGameElement { @Inject Bats() {} }
            """);

    assertOneError(problems, "class Bats", "Bats is @CaveScope", "@ForLevel");
  }

  @Test
  void aComponentThatForgetsTheGeneratedModule() throws IOException {
    List<Problem> problems =
        compile(
            GAME.replace(", Systems.class", "")
                + "@Singleton @GameSystem class Ai implements IGameElement { @Inject Ai() {} }");

    assertOneError(problems, "interface Game", "Ai would never tick", "Systems.class");
  }

  @Test
  void aLevelThatAddsToItsParentsSet() throws IOException {
    List<Problem> problems =
        compile(
            """
            @LevelScoped class Bats implements IGameElement { @Inject Bats() {} }
            @Module interface Extras {
              @Binds @IntoSet IGameElement bats(Bats bats);
            }
            @LevelScoped @Subcomponent(modules = {GameScopeModule.class, Extras.class})
              interface Cave extends GameScopeComponent {}
            """);

    assertOneError(problems, "IGameElement bats(", "Cave does not read", "@ForLevel");
  }

  @Test
  void aLevelWithoutItsScope() throws IOException {
    List<Problem> problems =
        compile("@Subcomponent(modules = GameScopeModule.class) interface Cave {}");

    assertOneError(problems, "interface Cave", "Add @LevelScoped");
  }

  @Test
  void aNameThatIsTaken() throws IOException {
    List<Problem> problems =
        compile(
            """
            class Systems {} class GameSystems {}
            @Singleton @GameSystem class Ai implements IGameElement { @Inject Ai() {} }
            """);

    assertThat(problems.get(0).message()).contains("game.GameSystems", "gameloop.modulePrefix");
  }

  @Test
  void aSystemThatAnotherProcessorGenerates() throws IOException {
    List<Problem> problems = project(directory).withLateSystem().add("game", GAME).compile();

    assertOneError(problems, "class Late", "Late was generated by another processor");
  }

  @Test
  void daggerItselfRefusesARoomBelowALoop() throws IOException {
    List<Problem> problems =
        compile(
            """
            @Singleton @Component(modules = GameLoopModule.class)
              interface Game extends GameLoopComponent { Arena arena(); }
            @RoomScoped @Subcomponent(modules = GameRoomModule.class)
              interface Arena extends GameLoopComponent {}
            """);

    assertThat(problems).anyMatch(it -> it.message().contains("GameLoop is bound multiple times"));
  }

  @Test
  void daggerItselfRefusesAModuleOfAnotherScope() throws IOException {
    List<Problem> problems =
        compile(GAME.replace("@Singleton", "@RoomScoped").replace(", Systems.class", ""));

    assertThat(problems).anyMatch(it -> it.message().contains("bindings with different scopes"));
  }

  @Test
  void daggerItselfRefusesAComponentWithOnlyJavaxSingleton() throws IOException {
    List<Problem> problems = compile(GAME.replace("@Singleton", "@javax.inject.Singleton"));

    assertThat(problems).anyMatch(it -> it.message().contains("bindings with different scopes"));
  }

  private static String provider(String annotations, String type) {
    return """
        @Module interface Extras {
          %s
          @Provides static %s ai() { return null; }
        }
        """
        .formatted(annotations, type);
  }

  private static String eachBeforeTheOther(String scopeOfA, String scopeOfB) {
    return """
        @%s @GameSystem(before = B.class) class A implements IGameElement { @Inject A() {} }
        @%s @GameSystem(before = A.class) class B implements IGameElement { @Inject B() {} }
        """
        .formatted(scopeOfA, scopeOfB);
  }

  private List<Problem> compile(String declarations) throws IOException {
    return project(directory).add("game", declarations).compile();
  }

  static void assertOneError(List<Problem> problems, String line, String... words) {
    assertOne(Diagnostic.Kind.ERROR, problems, line, words);
  }

  private static void assertOne(
      Diagnostic.Kind kind, List<Problem> problems, String line, String... words) {
    assertThat(problems).hasSize(1);
    assertThat(problems.get(0).kind()).isEqualTo(kind);
    assertThat(problems.get(0).line()).contains(line);
    assertThat(problems.get(0).message()).contains(words);
  }
}
