package io.gameloop.examples.balls.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.examples.balls.wiring.Wiring;
import io.gameloop.save.GameSave;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class DemoTest {
  private final Outcome byHand = ScriptedRound.play(Wiring.MANUAL, 1);

  @ParameterizedTest
  @EnumSource
  void everyWiringMakesTheSameCallsInTheSameOrder(Wiring wiring) {
    assertThat(ScriptedRound.play(wiring, 1)).isEqualTo(byHand);
  }

  @ParameterizedTest
  @CsvSource({"MANUAL,GUICE", "GUICE,DAGGER", "DAGGER,SPRING", "SPRING,MANUAL"})
  void saveAndReplayEndTheSameUnderAnotherWiring(Wiring from, Wiring to, @TempDir Path folder)
      throws IOException {
    Path save = folder.resolve("save.json");

    assertThat(StoredRound.saveAndFinish(from, to, 1, save).row()).isEqualTo(byHand.row());
    assertThat(GameSave.read(save).unsaved()).isEmpty();
    assertThat(StoredRound.recordAndReplay(from, to, 1, folder.resolve("round")).row())
        .isEqualTo(byHand.row());
  }

  @Test
  void timelineShowsWhatEachControlDoesToTheClock() {
    // The last two columns, balls and score, depend on the seed.
    assertThat(
            byHand.timeline().stream()
                .skip(1)
                .map(line -> line.strip().replaceAll("( +\\d+){2}$", "").replaceAll(" +", " ")))
        .containsExactly(
            "0.0 s the game starts PLAY none x1.0 30.0 s",
            "3.0 s drop an extra ball PLAY none x1.0 27.0 s",
            "6.0 s open the menu PAUSE MENU halted 24.0 s",
            "7.0 s stack a dialog on it PAUSE DIALOG + MENU halted 24.0 s",
            "8.0 s close the dialog PAUSE MENU halted 24.0 s",
            "9.0 s close the menu PLAY none x1.0 24.0 s",
            "12.0 s pause Gameplay alone PLAY none halted 21.0 s",
            "14.0 s resume Gameplay PLAY none x1.0 21.0 s",
            "16.0 s slow time to a quarter PLAY none x0.25 19.0 s",
            "20.0 s back to full speed PLAY none x1.0 18.0 s",
            "22.0 s restart PLAY none x1.0 30.0 s",
            "52.0 s the round timer ends it STOP none halted 0.0 s");
    assertThat(byHand.frames()).isEqualTo(52 * 60);
  }

  @Test
  void rowsThatDifferFailTheDemo() {
    Outcome other = ScriptedRound.play(Wiring.GUICE, 2);
    var output = new ByteArrayOutputStream();
    var out = new PrintStream(output, true, UTF_8);

    assertThat(other.hash()).isNotEqualTo(byHand.hash());
    assertThat(Demo.report(Map.of("manual", byHand, "guice", byHand), out)).isTrue();
    assertThat(Demo.report(Map.of("manual", byHand, "guice", other), out)).isFalse();
    assertThat(output.toString(UTF_8)).contains("FAILED", Long.toHexString(other.hash()));
  }

  @Test
  void realTimeRunClosesCleanly() throws InterruptedException {
    assertThat(RealTimeRun.play(Duration.ofMillis(50), 1)).contains("closed cleanly (DESTROYED");
  }
}
