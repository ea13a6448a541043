package io.gameloop.examples.matchserver;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;

@ExtendWith(OutputCaptureExtension.class)
class ShutdownTest {
  @Test
  void fullServerRefusesAMatchAndOnShutdownEveryRoomHearsStop(CapturedOutput output)
      throws Exception {
    try (Server server = new Server("--match.max-matches=2");
        Player ann = server.join("one");
        Player bob = server.join("two")) {
      ann.next();
      bob.next();
      try (Player late = server.join("three")) {
        assertThat(late.closeStatus()).isEqualTo(Refusals.SERVER_FULL);
      }

      server.context.close();

      assertThat(ann.closeStatus()).isEqualTo(Refusals.STOPPING);
      assertThat(bob.closeStatus()).isEqualTo(Refusals.STOPPING);
      assertThat(output.getOut())
          .contains(
              "Play at http://127.0.0.1:" + server.port + "/",
              "Match one stopped",
              "Match two stopped")
          .doesNotContain("WARN", "ERROR");
    }
  }
}
