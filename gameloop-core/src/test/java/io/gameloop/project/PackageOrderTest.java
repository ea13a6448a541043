package io.gameloop.project;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import io.gameloop.IGameLoop;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackageOrderTest {
  /** A package may use only those before it. */
  private static final List<String> ORDER =
      List.of(
          "io.gameloop.internal.routine",
          "io.gameloop.coroutine",
          "io.gameloop",
          "io.gameloop.host",
          "io.gameloop.diagnostics",
          "io.gameloop.tools",
          "io.gameloop.internal.collect",
          "io.gameloop.internal.error",
          "io.gameloop.internal.clock",
          "io.gameloop.internal.thread",
          "io.gameloop.internal.channel",
          "io.gameloop.internal.order",
          "io.gameloop.internal.scope",
          "io.gameloop.internal.monitor",
          "io.gameloop.internal.timer",
          "io.gameloop.internal.coroutine",
          "io.gameloop.internal.tick",
          "io.gameloop.internal.sequence",
          "io.gameloop.internal.element",
          "io.gameloop.internal.message",
          "io.gameloop.internal.lifecycle",
          "io.gameloop.internal.save",
          "io.gameloop.internal.inspect",
          "io.gameloop.internal.startup",
          "io.gameloop.internal.loop",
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
  void architectureGuideListsThePackagesInThisOrder() throws IOException {
    String guide = Files.readString(Path.of("../docs/architecture.md"));
    List<String> listed =
        Pattern.compile("^\\| `([a-z.]+)` \\|", Pattern.MULTILINE)
            .matcher(guide)
            .results()
            .map(row -> row.group(1))
            .map(name -> name.startsWith("io.") ? name : "io.gameloop." + name)
            .collect(Collectors.toList());
    Collections.reverse(listed);

    assertThat(listed).isEqualTo(ORDER);
  }

  @ParameterizedTest
  @ValueSource(strings = {"sequence", "element", "message", "lifecycle", "loop"})
  void noClassesOfTheLifecycleFormACycle(String name) {
    SliceAssignment byFile =
        new SliceAssignment() {
          @Override
          public SliceIdentifier getIdentifierOf(JavaClass type) {
            return type.getPackageName().equals("io.gameloop.internal." + name)
                ? SliceIdentifier.of(type.getName().replaceAll("\\$.*", ""))
                : SliceIdentifier.ignore();
          }

          @Override
          public String getDescription() {
            return "the files of " + name;
          }
        };

    slices().assignedFrom(byFile).should().beFreeOfCycles().check(CORE);
  }

  @Test
  void nothingFindsAFieldByName() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Field.class, VarHandle.class, MethodHandles.class)
        .check(CORE);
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
