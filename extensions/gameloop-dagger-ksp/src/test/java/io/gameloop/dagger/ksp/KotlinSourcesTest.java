package io.gameloop.dagger.ksp;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GameLoopPriority;
import io.gameloop.dagger.cases.Project;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What only Kotlin can declare. Dagger's processor validates each component. */
class KotlinSourcesTest {
  @TempDir Path directory;

  @Test
  void objectsCompanionsPropertiesAndAliasesAreUnderstood() throws IOException {
    KspProject project =
        kotlin(
            """
            typealias Element = IGameElement
            typealias Elements = Set<Element>

            @GameSystem sealed class Base : Element
            @Singleton internal class Heir @Inject constructor() : Base()
            @GameSystem class ByObject : Element
            @GameSystem class ByCompanion : Element
            class ByProperty : Element
            @Singleton @GameSystem class ByHand @Inject constructor() : Element
            @GameSystem(autoRegister = false) class Ball : Element
            @GameSystem(autoRegister = false) enum class Kind : Element { ONE }

            @Module object Objects {
              @Provides @Singleton @Named("a") fun one() = ByObject()
              @get:Provides @get:Singleton
              @get:GameSystem(priority = GameLoopPriority.HIGH, after = [Heir::class, Any::class],
                states = [GameState.PLAY, GameState.PAUSE], subStates = ["Boss"])
              val two: ByProperty = ByProperty()
              @Provides @ElementsIntoSet fun three(system: ByHand): Elements = setOf(system)
            }
            @Module interface Companions {
              companion object { @Provides @Singleton fun four() = ByCompanion() }
            }
            @Singleton
            @Component(modules = [GameLoopModule::class, Systems::class, Objects::class, Companions::class])
            interface Game : GameLoopComponent
            """);

    assertThat(project.process()).isEmpty();
    assertThat(project.modules().get("game/Systems_Bindings.java"))
        .containsIgnoringWhitespaces(
            "abstract IGameElement bindHeir(Heir system);",
            "abstract IGameElement bindByObject(@Named(\"a\") ByObject system);",
            "abstract IGameElement bindByCompanion(ByCompanion system);",
            "static IGameElement bindByHand(ByHand system) { return system; }",
            "new ProvidedSystem(system, ByProperty_Annotation.class)",
            "@GameSystem(after = {Heir.class, Object.class}, priority = " + GameLoopPriority.HIGH,
            "states = {GameState.PLAY, GameState.PAUSE}, subStates = \"Boss\")")
        .doesNotContain("Base", "Ball", "Kind");
    assertThat(directory.resolve("ksp/java/game/DaggerGame.java")).exists();
  }

  @Test
  void errorsAreOnTheLinesAtFault() throws IOException {
    KspProject project =
        kotlin(
            """
            @GameSystem
            class Unscoped @Inject constructor() : IGameElement
            @Singleton @GameSystem
            private class Hidden @Inject constructor() : IGameElement
            @Singleton @GameSystem
            object Lone : IGameElement
            @Singleton
            @GameSystem(before = [Any::class], after = [Second::class])
            class First @Inject constructor() : IGameElement
            @Singleton @GameSystem class Second @Inject constructor() : IGameElement
            """);

    assertThat(project.process())
        .anyMatch(it -> is(it, "class Unscoped", "but no scope"))
        .anyMatch(it -> is(it, "class Hidden", "private or generic"))
        .anyMatch(it -> is(it, "object Lone", "no @Inject constructor"))
        .anyMatch(it -> is(it, "@GameSystem(before", "First -> Second -> First"));
  }

  private static boolean is(Project.Problem problem, String line, String message) {
    return problem.line().contains(line) && problem.message().contains(message);
  }

  private KspProject kotlin(String declarations) throws IOException {
    KspProject project = new KspProject(directory);
    project.addFile(
        "game",
        "Game.kt",
        """
        package game
        import dagger.*
        import dagger.multibindings.*
        import io.gameloop.*
        import io.gameloop.dagger.*
        import jakarta.inject.*
        """
            + declarations);
    return project;
  }
}
