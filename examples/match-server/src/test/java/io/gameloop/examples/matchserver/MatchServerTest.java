package io.gameloop.examples.matchserver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.debugger.GameDebugger;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.web.socket.CloseStatus;

class MatchServerTest {
  private static Server server;

  private final String match = UUID.randomUUID().toString().replace("-", "");

  @BeforeAll
  static void start(@TempDir Path store) {
    server =
        new Server(
            store,
            "--match.heartbeat-timeout=60s",
            "--match.send-timeout=2s",
            "--match.empty-timeout=1s",
            "--logging.level.io.gameloop.examples=warn");
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @Test
  void servesThePage() throws Exception {
    assertThat(server.get("/").body()).contains("<canvas", "play.js");
    assertThat(server.get("/play.js").body()).contains("new WebSocket");
  }

  @Test
  void theDebuggerIsOffUnlessAskedFor() {
    assertThat(server.context.getBeansOfType(GameDebugger.class)).isEmpty();
  }

  @Test
  void inputMovesAPlayerWhomOnlyTheSameMatchSees() throws Exception {
    try (Player ann = server.join(match);
        Player elsewhere = server.join("elsewhere")) {
      int annsId = ann.next().you();
      try (Player bob = server.join(match)) {
        ann.steer(-1, -1);

        bob.until(
            message ->
                message.state().players().stream()
                    .anyMatch(player -> player.id() == annsId && player.at().y() == 16));
        assertThat(elsewhere.next().state().players()).hasSize(1);
      }
    }
  }

  @Test
  void collectedCoinShowsOnTheScoreRoute() throws Exception {
    try (Player ann = server.join(match)) {
      ann.collectCoin();

      assertThat(server.get("/matches/" + match + "/score").body()).matches("\\{\"1\":[1-9]\\d*}");
    }
  }

  @Test
  void scoreOfAnUnknownMatchIsNotFoundAndOpensNone() throws Exception {
    assertThat(server.get("/matches/" + match + "/score").statusCode()).isEqualTo(404);
    assertThat(server.get("/matches/" + "x".repeat(300) + "/score").statusCode()).isEqualTo(404);
    assertThat(server.matches().find(match)).isEmpty();
  }

  @Test
  void matchClosesOnceItsLastPlayerHasLeft() throws Exception {
    CompletableFuture<Void> destroyed;
    try (Player ann = server.join(match)) {
      ann.next();
      destroyed = server.matches().find(match).orElseThrow().loop().whenDestroyed();
    }

    destroyed.get(30, SECONDS);
    try (Player bob = server.join(match)) {
      assertThat(bob.next().you()).as("the first player of a new match").isOne();
    }
  }

  @Test
  void stoppedMatchTellsItsPlayersAndCanBeJoinedAfresh() throws Exception {
    try (Player ann = server.join(match)) {
      ann.next();

      server.loopOf(match).stopAsync();

      assertThat(ann.closeStatus()).isEqualTo(Refusals.STOPPED);
    }
    try (Player bob = server.join(match)) {
      assertThat(bob.next().you()).isOne();
    }
  }

  @Test
  void restartedMatchKeepsItsPlayersAndAdmitsMore() throws Exception {
    try (Player ann = server.join(match)) {
      ann.next();

      server.loopOf(match).restartAsync().get(30, SECONDS);

      try (Player bob = server.join(match)) {
        assertThat(bob.next().you()).isEqualTo(2);
        ann.until(message -> message.state().players().size() == 2);
      }
    }
  }

  @Test
  void secondConnectionWithATokenTakesItsSeatOver() throws Exception {
    try (Player first = server.join(match, "a-secret-of-some-length")) {
      int id = first.next().you();
      try (Player second = server.join(match, "a-secret-of-some-length")) {
        assertThat(second.next().you()).isEqualTo(id);
        assertThat(first.closeStatus()).isEqualTo(Refusals.REPLACED);
      }
    }
  }

  @Test
  void shortTokenIsRefused() throws Exception {
    try (Player player = server.join(match, "1")) {
      assertThat(player.closeStatus()).isEqualTo(Refusals.BAD_TOKEN);
    }
  }

  /** Returns how an offender was refused, having seen that another player plays on. */
  private CloseStatus refusalOf(Consumer<Player> offence) throws Exception {
    try (Player bystander = server.join(match);
        Player offender = server.join(match)) {
      bystander.until(message -> message.state().players().size() == 2);

      offence.accept(offender);

      CloseStatus status = offender.closeStatus();
      bystander.until(message -> message.state().players().size() == 1);
      return status;
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "left",
        "null",
        "[1,0]",
        "{\"dx\":1}",
        "{\"dx\":9,\"dy\":0}",
        "{\"dx\":0.5,\"dy\":0}",
        "{\"dx\":\"1\",\"dy\":0}",
        "{\"dx\":1,\"dy\":0}}"
      })
  void malformedMessageIsRefused(String text) throws Exception {
    assertThat(refusalOf(offender -> offender.send(text))).isEqualTo(Refusals.MALFORMED);
  }

  @Test
  void binaryMessageIsRefused() throws Exception {
    assertThat(refusalOf(offender -> offender.socket.sendBinary(ByteBuffer.allocate(4), true)))
        .isEqualTo(Refusals.MALFORMED);
  }

  @Test
  void oversizedMessageIsRefused() throws Exception {
    CloseStatus status =
        refusalOf(offender -> offender.send(" ".repeat(1000) + "{\"dx\":1,\"dy\":0}"));

    assertThat(status.getCode()).isEqualTo(CloseStatus.TOO_BIG_TO_PROCESS.getCode());
    assertThat(status.getReason()).contains("too big");
  }

  @Test
  void floodIsRefused() throws Exception {
    CloseStatus status =
        refusalOf(
            offender -> {
              while (!offender.socket.isInputClosed()) {
                // Once the refusal is on its way, sending may fail.
                offender
                    .socket
                    .sendText("{\"dx\":1,\"dy\":0}", true)
                    .exceptionally(refused -> null)
                    .join();
              }
            });

    assertThat(status).isEqualTo(Refusals.FLOODING);
  }

  @ParameterizedTest
  @ValueSource(strings = {"two%20words", "a%0Ab", "abcdefghijklmnopqrstuvwxyz0123456789"})
  void badMatchNameIsRefused(String name) throws Exception {
    try (Player player = server.join(name)) {
      assertThat(player.closeStatus()).isEqualTo(Refusals.BAD_NAME);
    }
  }

  @Test
  void ninthPlayerIsRefused() throws Exception {
    List<Player> seated = Stream.generate(() -> server.join(match)).limit(8).toList();
    seated.get(0).until(message -> message.state().players().size() == 8);

    try (Player ninth = server.join(match)) {
      assertThat(ninth.closeStatus()).isEqualTo(Refusals.MATCH_FULL);
    }
    seated.forEach(Player::close);
  }

  @Test
  void clientThatStopsReadingHoldsUpNoOneAndIsDropped() throws Exception {
    try (Player ann = server.join(match);
        Socket slow = new Socket()) {
      slow.setReceiveBufferSize(1024);
      slow.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), server.port));
      slow.getOutputStream().write(handshake().getBytes(UTF_8));

      ann.until(message -> message.state().players().size() == 2 && aSendIsStuck());
      long stuckAt = ann.next().state().step();
      long droppedAt = ann.until(message -> message.state().players().size() == 1).state().step();

      assertThat(droppedAt - stuckAt).as("steps made while the send was stuck").isGreaterThan(5);
    }
  }

  private String handshake() {
    return String.join(
        "\r\n",
        "GET /matches/" + match + "/play HTTP/1.1",
        "Host: 127.0.0.1",
        "Upgrade: websocket",
        "Connection: Upgrade",
        "Sec-WebSocket-Version: 13",
        "Sec-WebSocket-Key: c2l4dGVlbiBieXRlcy4uLg==",
        "",
        "");
  }

  private static boolean aSendIsStuck() {
    return Thread.getAllStackTraces().values().stream()
        .anyMatch(
            stack ->
                stack.length > 0
                    && stack[0].getMethodName().startsWith("wait")
                    && Stream.of(stack).anyMatch(frame -> frame.getMethodName().equals("sendNow")));
  }
}
