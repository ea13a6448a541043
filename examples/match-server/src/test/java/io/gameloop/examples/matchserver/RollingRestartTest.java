package io.gameloop.examples.matchserver;

import static io.gameloop.examples.matchserver.Chromium.eventually;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.interactions.Actions;

@Tag("browser")
class RollingRestartTest {
  private static final String MATCH = "deploy";

  private final List<Server> nodes = new ArrayList<>();
  private final List<Integer> ports = new ArrayList<>();
  @TempDir private Path unusedStore;

  private Server start(int node, int webPort) {
    String seeds = ports.stream().map(port -> "127.0.0.1:" + port).collect(joining(","));
    return new Server(
        unusedStore,
        "--server.port=" + webPort,
        "--gameloop.cluster.port=" + ports.get(node),
        "--gameloop.cluster.seeds=" + (nodes.isEmpty() ? "" : seeds),
        "--spring.datasource.url=jdbc:h2:mem:rolling;DB_CLOSE_DELAY=-1",
        "--gameloop.cluster.failure-timeout=30s",
        "--match.round-time=10m",
        "--match.seat-timeout=10m",
        "--logging.level.io.gameloop.examples=warn");
  }

  private void startCluster() throws IOException {
    for (int node = 0; node < 3; node++) {
      ports.add(ThreeNodes.freePort());
    }
    for (int node = 0; node < 3; node++) {
      nodes.add(start(node, 0));
    }
  }

  @AfterEach
  void stopCluster() {
    nodes.parallelStream().forEach(Server::close);
  }

  @Test
  @Timeout(300)
  void playerKeepsSeatAndScoreWhileEveryNodeIsReplaced() throws Exception {
    try (Chromium browser = Chromium.startOrSkip()) {
      startCluster();
      browser.open(nodes.get(0).port, MATCH);
      browser.awaitPlaying();
      Server owner =
          nodes.stream()
              .filter(node -> node.matches().find(MATCH).isPresent())
              .findAny()
              .orElseThrow();
      BrowserTest.edit(owner, MATCH, BrowserTest::withScoreOf7);

      for (int node = 0; node < 3; node++) {
        // This player's node stays up, so its connection must last even if the match moves.
        try (Player other = nodes.get((node + 1) % 3).join(MATCH, "the-token-of-bob")) {
          assertThat(other.next().you()).isEqualTo(2);
          nodes.get(node).close();
          if (node == 0) {
            browser.awaitText("#notice", "Reconnecting");
          }
          nodes.set(node, start(node, nodes.get(node).port));

          browser.awaitPlaying();
          assertThat(other.next().you()).isEqualTo(2);
          eventually(() -> assertThat(browser.text("ul")).isEqualTo("You: 7Player 2: 0"));
        }
      }

      try (Player other = nodes.get(1).join(MATCH, "the-token-of-bob")) {
        new Actions(browser.driver).keyDown("w").perform();
        other.until(message -> message.state().players().get(0).at().y() == 16);
      }
      for (Server node : nodes) {
        assertThat(node.get("/matches/" + MATCH + "/score").body()).isEqualTo("{\"1\":7,\"2\":0}");
      }
    }
  }
}
