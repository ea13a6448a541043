package io.gameloop.examples.matchserver;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;

@ExtendWith(OutputCaptureExtension.class)
class ShutdownTest {
  private static final String ANN = "the-token-of-ann";

  @Test
  void playerWhoComesAfterTheGoodbyesIsToldThatTheServerIsStopping(@TempDir Path store)
      throws Exception {
    try (Server server = new Server(store)) {
      server.context.getBean(PlayerSocket.class).sayGoodbye();

      try (Player late = server.join("one")) {
        assertThat(late.closeStatus()).isEqualTo(Refusals.STOPPING);
      }
    }
  }

  @Test
  void fullServerRefusesAMatchAndItsMatchesOutliveARestart(
      CapturedOutput output, @TempDir Path store) throws Exception {
    State.Player before;
    try (Server server = new Server(store, "--match.max-matches=2");
        Player ann = server.join("one", ANN);
        Player bob = server.join("two")) {
      before = ann.collectCoin();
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

    try (Server server = new Server(store);
        Player ann = server.join("one", ANN)) {
      State.Player after = Player.self(ann.next());
      assertThat(after.id()).isEqualTo(before.id());
      assertThat(after.score()).isGreaterThanOrEqualTo(before.score()).isPositive();
    }
  }
}
