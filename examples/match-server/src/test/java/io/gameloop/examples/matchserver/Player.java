package io.gameloop.examples.matchserver;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.gameloop.examples.matchserver.Connection.Message;
import io.gameloop.examples.matchserver.State.Point;
import java.net.URI;
import java.net.http.WebSocket;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Predicate;
import org.springframework.web.socket.CloseStatus;

/** A real WebSocket client. */
final class Player implements WebSocket.Listener, AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper();

  final WebSocket socket;
  private final BlockingQueue<String> received = new LinkedBlockingQueue<>();
  private final CompletableFuture<CloseStatus> closed = new CompletableFuture<>();
  private final StringBuilder partial = new StringBuilder();

  Player(URI uri) {
    socket = Server.HTTP.newWebSocketBuilder().buildAsync(uri, this).join();
  }

  void send(String text) {
    socket.sendText(text, true).join();
  }

  void steer(int dx, int dy) {
    send("{\"dx\":" + dx + ",\"dy\":" + dy + "}");
  }

  static State.Player self(Message message) {
    return message.state().players().stream()
        .filter(player -> player.id() == message.you())
        .findFirst()
        .orElseThrow();
  }

  /** Runs to a coin and stops, and returns this player as it then stands. */
  State.Player collectCoin() throws Exception {
    for (Message now = next(); self(now).score() == 0; now = next()) {
      Point at = self(now).at();
      Point coin = now.state().coins().get(0);
      steer(Integer.signum((coin.x() - at.x()) / 14), Integer.signum((coin.y() - at.y()) / 14));
    }
    steer(0, 0);
    State.Player before;
    State.Player after = self(next());
    do {
      before = after;
      after = self(next());
    } while (!after.equals(before));
    return after;
  }

  /** The first message from now on. */
  Message next() throws Exception {
    received.clear();
    return until(message -> true);
  }

  Message until(Predicate<Message> wanted) throws Exception {
    while (true) {
      String text = received.poll(30, SECONDS);
      assertThat(text).as("a message; the connection's end is %s", closed).isNotNull();
      Message message = JSON.readValue(text, Message.class);
      if (wanted.test(message)) {
        return message;
      }
    }
  }

  CloseStatus closeStatus() throws Exception {
    return closed.get(30, SECONDS);
  }

  @Override
  public CompletionStage<?> onText(WebSocket from, CharSequence data, boolean last) {
    partial.append(data);
    if (last) {
      received.add(partial.toString());
      partial.setLength(0);
    }
    from.request(1);
    return null;
  }

  @Override
  public CompletionStage<?> onClose(WebSocket from, int code, String reason) {
    closed.complete(new CloseStatus(code, reason));
    return null;
  }

  @Override
  public void onError(WebSocket from, Throwable error) {
    closed.completeExceptionally(error);
  }

  @Override
  public void close() {
    socket.abort();
  }
}
