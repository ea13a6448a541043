package io.gameloop.examples.balls.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.examples.balls.wiring.Wiring;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the program in a JVM of its own, where the display can be taken away. */
class PlayTest {
  @Test
  void withNoDisplayItPointsToTheDemo() throws Exception {
    assertThat(run(0, "-Dcontainer=Dagger")).contains("no display", "mvn -q -Pdemo");
  }

  @Test
  void unknownContainerIsRefusedWithTheChoices() throws Exception {
    assertThat(run(2, "-Dcontainer=weld")).contains("\"weld\"", "[manual, guice, dagger, spring]");
  }

  @Test
  void missingOrDamagedRecordingIsRefusedWithTheCause(@TempDir Path folder) throws Exception {
    Path file = folder.resolve("round");
    assertThat(run(2, "-Dreplay=" + file)).contains("There is no file " + file);

    Files.writeString(file, "a shopping list");
    assertThat(run(2, "-Dreplay=" + file))
        .contains(file.toString(), "recording")
        .doesNotContain("Exception");
    assertThat(file).hasContent("a shopping list");
  }

  @Test
  void recordingOverAReplayIsRefused() {
    Path file = Path.of("round");
    assertThatThrownBy(() -> new Options(Wiring.MANUAL, Path.of("save"), file, file))
        .hasMessageContaining("not both");
  }

  private static String run(int exitCode, String option) throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process process =
        new ProcessBuilder(
                java,
                "-cp",
                System.getProperty("java.class.path"),
                "-Djava.awt.headless=true",
                option,
                Play.class.getName())
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isEqualTo(exitCode);
    return output;
  }
}
