package io.gameloop.examples.balls;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dagger.internal.DaggerGenerated;
import io.gameloop.IGameElement;
import io.gameloop.IGameSaveable;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class GameClassesTest {
  private static final String GAME = Ball.class.getPackageName();
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .importUrl(Ball.class.getProtectionDomain().getCodeSource().getLocation());

  @Test
  void gameKnowsNoContainer() {
    classes()
        .that()
        .resideInAPackage(GAME)
        .and()
        .areNotAnnotatedWith(DaggerGenerated.class)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            GAME,
            "java.lang..",
            "java.time",
            "java.util..",
            "jakarta.inject",
            "org.jspecify..",
            "io.gameloop")
        .check(CLASSES);
  }

  @Test
  void everyCallbackGoesIntoTheHash() {
    List<JavaMethod> callbacks =
        CLASSES.getPackage(GAME).getClasses().stream()
            .flatMap(type -> type.getMethods().stream())
            .filter(method -> !method.reflect().isBridge())
            .filter(GameClassesTest::isCallback)
            // It only stops the game, which shows in the hash as onStopGame.
            .filter(method -> !method.getFullName().contains("RoundTimer.handle("))
            .toList();

    assertThat(callbacks)
        .isNotEmpty()
        .allSatisfy(
            callback ->
                assertThat(callback.getMethodCallsFromSelf())
                    .as(callback.getFullName())
                    .anyMatch(call -> call.getTargetOwner().isEquivalentTo(Trace.class)));
  }

  private static boolean isCallback(JavaMethod method) {
    return Arrays.stream(method.getOwner().reflect().getInterfaces())
        .filter(IGameElement.class::isAssignableFrom)
        // A restored game must have the hash of one that was never saved.
        .filter(type -> type != IGameSaveable.class)
        .flatMap(type -> Arrays.stream(type.getMethods()))
        .filter(declared -> declared.getReturnType() == void.class)
        .anyMatch(declared -> declared.getName().equals(method.getName()));
  }
}
