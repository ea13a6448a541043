package io.gameloop.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualTest {
  private final Manual manual = new Manual(Path.of(".."));

  @Test
  void everySampleIsCopiedFromCodeThatTheBuildCompiles() {
    assertThat(manual.pages()).contains(Path.of("..", "README.md"));
    assertThat(manual.uncompiledSamples())
        .as("samples that stand in no .java or .kt file")
        .isEmpty();
  }

  @Test
  void everyRelativeLinkResolves() {
    assertThat(manual.brokenLinks()).as("links to a missing file or heading").isEmpty();
  }

  @Test
  void sampleThatSkipsOrCutsALineIsFound(@TempDir Path root) throws IOException {
    Files.writeString(root.resolve("Game.java"), "  one();\n\n  two();\n  three();\n");
    Files.writeString(
        root.resolve("page.md"),
        """
        ```java
        import some.Type;
        one();
        two();
        ```
        ```java
        one();
        // ...
        three();
        ```
        ```sh
        mvn verify
        ```
        ```java
        one();
        three();
        ```
        ```java
        wo();
        ```
        """);

    assertThat(new Manual(root).uncompiledSamples())
        .containsExactly("page.md:\none();\nthree();\n", "page.md:\nwo();\n");
  }

  @Test
  void linkToAMissingFileOrHeadingIsFound(@TempDir Path root) throws IOException {
    Files.writeString(
        root.resolve("page.md"),
        """
        # An element's `life`
        [a](page.md) [b](#an-elements-life) [c](https://example.com) `[d](code)`
        ![e](gone.png) [f](page.md#gone)
        """);

    assertThat(new Manual(root).brokenLinks())
        .containsExactly("page.md: gone.png", "page.md: page.md#gone");
  }
}
