package io.gameloop.project;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.gameloop.IGameLoop;
import java.util.List;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class PackageOrderTest {
  /** A package may use only those before it. */
  private static final List<String> ORDER =
      List.of(
          "io.gameloop.coroutine",
          "io.gameloop",
          "io.gameloop.host",
          "io.gameloop.diagnostics",
          "io.gameloop.internal..",
          "io.gameloop.runtime",
          "io.gameloop.engine",
          "io.gameloop.inject");

  private static final JavaClasses CORE =
      new ClassFileImporter()
          .importUrl(IGameLoop.class.getProtectionDomain().getCodeSource().getLocation());

  @Test
  void everyPackageHasAPlaceInTheOrder() {
    classes().should().resideInAnyPackage(ORDER.toArray(String[]::new)).check(CORE);
  }

  @Test
  void noPackageUsesALaterOne() {
    for (int i = 1; i < ORDER.size(); i++) {
      noClasses()
          .that()
          .resideInAnyPackage(ORDER.subList(0, i).toArray(String[]::new))
          .should()
          .dependOnClassesThat()
          .resideInAPackage(ORDER.get(i))
          .check(CORE);
    }
  }

  @Test
  void noPackagesFormACycle() {
    slices().matching("io.(**)").should().beFreeOfCycles().check(CORE);
  }

  @Test
  void everyPackageIsNullMarked() {
    // NullAway silently passes over a package that is not.
    assertThat(CORE)
        .filteredOn(type -> !type.getPackage().isAnnotatedWith(NullMarked.class))
        .extracting(type -> type.getPackageName())
        .isEmpty();
  }
}
