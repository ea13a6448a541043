package io.gameloop.debugger;

import static io.gameloop.debugger.Games.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.runtime.GameLoop;
import java.io.IOException;
import java.net.Socket;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GuardTest {
  private static final String SLOW_DOWN = "do=scale&scale=0.5";

  @AutoClose private final GameLoop loop = Games.live();
  @AutoClose private final GameDebugger debugger = GameDebugger.open(loop);
  private final Client client = new Client(debugger);
  private final String root = debugger.address().getPath();

  private void assertRefused(Client.Answer answer, int status, String reason) {
    assertThat(answer.status()).isEqualTo(status);
    assertThat(answer.body()).contains(reason).doesNotContain(root);
    assertThat(loop.call(loop::getTimeScale).join()).isEqualTo(1);
  }

  @Test
  void listensOnLoopback() {
    assertThat(debugger.address().getHost()).isEqualTo("127.0.0.1");
  }

  @Test
  void eachDebuggerHasItsOwnToken() {
    try (GameDebugger other = GameDebugger.open(loop)) {
      assertThat(root).matches("/[0-9a-f]{32}/");
      assertRefused(
          client.send("POST", other.address().getPath() + "action", SLOW_DOWN, client.host()),
          403,
          "token");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"/", "/view", "/action", "/main.js", "/0/view"})
  void nothingIsServedWithoutTheToken(String path) {
    assertRefused(client.send("GET", path, "", client.host()), 403, "token");
    assertRefused(client.send("POST", path, SLOW_DOWN, client.host()), 403, "token");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Host: other.test",
        "Host: localhost.other.test:80",
        "Host: 127.0.0.1.test",
        "No-Host: at-all"
      })
  void anotherHostIsRefused(String header) {
    assertRefused(client.send("GET", root + "view", "", header), 403, "Host");
    assertRefused(client.send("POST", root + "action", SLOW_DOWN, header), 403, "Host");
  }

  @ParameterizedTest
  @ValueSource(strings = {"http://other.test", "http://127.0.0.1:1", "null"})
  void anotherOriginIsRefused(String origin) {
    String[] headers = {client.host(), "Origin: " + origin};
    assertRefused(client.send("GET", root + "view", "", headers), 403, "Origin");
    assertRefused(client.send("POST", root + "action", SLOW_DOWN, headers), 403, "Origin");
  }

  @Test
  void aTunnelMayHaveAnotherPort() {
    client.send(
        "POST",
        root + "action",
        SLOW_DOWN,
        "Host: localhost:9000",
        "Origin: http://localhost:9000");
    assertThat(loop.call(loop::getTimeScale).join()).isEqualTo(0.5f);
  }

  @ParameterizedTest
  @ValueSource(strings = {"GET", "HEAD", "PUT", "DELETE", "OPTIONS"})
  void onlyPostChangesAnything(String method) {
    Client.Answer answer =
        client.send(method, root + "action?" + SLOW_DOWN, SLOW_DOWN, client.host());
    assertRefused(answer, 405, "");
    assertThat(answer.head()).contains("Allow: POST").doesNotContainIgnoringCase("Access-Control");
  }

  @Test
  void anOversizedRequestIsRefused() {
    String padding = "&x=" + "x".repeat(8192);
    assertRefused(client.post(SLOW_DOWN + padding), 413, "8192 bytes");
    assertRefused(client.get("view?" + padding), 414, "8192 bytes");
    assertRefused(
        client.send(
            "POST", root + "action", SLOW_DOWN, client.host(), "Cookie: " + padding.repeat(4)),
        431,
        "32768 bytes");
    assertThat(client.get("view").status()).isEqualTo(200);
  }

  @ParameterizedTest
  @ValueSource(strings = {"../Guard.class", "%2e%2e/Guard.class", "page/main.js", "missing.js"})
  void onlyThePagesFilesAreServed(String path) {
    assertRefused(client.get(path), 404, "no such page");
  }

  @Test
  void thePageMayNeitherLoadFromElsewhereNorBeFramed() {
    assertThat(client.get("").head())
        .contains(
            "default-src 'none'",
            "script-src 'self';",
            "frame-ancestors 'none'",
            "nosniff",
            "no-store");
  }

  @Test
  void clientsThatStopSendingAreCutOff() throws IOException {
    try (GameDebugger impatient = new GameDebugger(Loops.of(loop), 0, Duration.ofMillis(200))) {
      Client slow = new Client(impatient);
      String post = "POST " + impatient.address().getPath() + "action HTTP/1.1\r\n" + slow.host();
      for (String unfinished : List.of(post, post + "\r\nContent-Length: 99\r\n\r\ndo=")) {
        try (Socket socket = slow.begin(unfinished)) {
          assertThat(socket.getInputStream().read()).isEqualTo(-1);
        }
      }
    }
  }

  @Test
  void aClientThatDoesNotReadHoldsUpNeitherTheLoopNorOthers() throws IOException {
    // An answer of some 12 MB, which no socket's buffers take.
    for (int i = 0; i < Page.SIZE; i++) {
      loop.add(new Games.Counter(), i + "\"".repeat(7_000));
    }
    loop.startAsync().join();
    try (Socket stalled =
        client.begin("GET " + root + "view HTTP/1.1\r\n" + client.host() + "\r\n\r\n")) {
      assertThat(stalled.getInputStream().read()).isEqualTo('H');
      long frame = loop.getFrameIndex();
      eventually(() -> assertThat(loop.getFrameIndex()).isGreaterThan(frame + 10));
      client.post("do=pause");
      eventually(
          () -> assertThat(client.view("filter=nothing&offset=100", "state")).isEqualTo("PAUSE"));
      assertThat(Thread.getAllStackTraces().values())
          .as("a thread that is still sending the first answer")
          .anyMatch(stack -> Arrays.toString(stack).contains("Response.send"));
    }
  }
}
