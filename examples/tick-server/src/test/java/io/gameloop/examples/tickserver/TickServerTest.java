package io.gameloop.examples.tickserver;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the real program, on its own thread and clock, in a JVM of its own. */
class TickServerTest {
  @TempDir Path saves;

  @ParameterizedTest
  @ValueSource(strings = {"quit", "signal"})
  void playsOnThroughTheCountdownAndThenSaves(String ending) throws Exception {
    Process server =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                TickServer.class.getName(),
                saves.toString())
            .redirectErrorStream(true)
            .start();
    try (BufferedReader screen = server.inputReader();
        Writer keyboard = server.outputWriter()) {
      type(keyboard, "ann join");
      await(screen, "[ann] tile 0");
      type(keyboard, "ann walk 1");
      await(screen, "[ann] tile 1");

      if (ending.equals("signal") && server.supportsNormalTermination()) {
        server.toHandle().destroy();
      } else {
        type(keyboard, "quit");
      }

      await(screen, "[ann] The server closes in 3 s.");
      type(keyboard, "ann walk 0");

      assertThat(server.waitFor(60, TimeUnit.SECONDS)).isTrue();
      assertThat(saves.resolve("ann.txt")).hasContent("0 0 0");
    } finally {
      server.destroyForcibly();
    }
  }

  private static void type(Writer keyboard, String line) throws IOException {
    keyboard.write(line + "\n");
    keyboard.flush();
  }

  private static void await(BufferedReader screen, String start) {
    assertThat(screen.lines().anyMatch(line -> line.startsWith(start))).as(start).isTrue();
  }
}
