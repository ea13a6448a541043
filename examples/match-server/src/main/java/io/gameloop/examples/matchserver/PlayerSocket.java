package io.gameloop.examples.matchserver;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import io.gameloop.inject.GameRoom;
import io.gameloop.inject.GameRooms;
import io.gameloop.inject.RoomLimitException;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.regex.Pattern;
import org.apache.tomcat.websocket.Constants;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;
import org.springframework.web.socket.PongMessage;
import org.springframework.web.socket.TextMessage;
import org.springframework.web.socket.WebSocketMessage;
import org.springframework.web.socket.WebSocketSession;
import org.springframework.web.socket.adapter.standard.StandardWebSocketSession;
import org.springframework.web.socket.handler.AbstractWebSocketHandler;

/** Turns a WebSocket into a seat in a match, and its messages into commands. */
@Component
final class PlayerSocket extends AbstractWebSocketHandler implements AutoCloseable {
  private static final int MAX_MESSAGE_LENGTH = 256;
  private static final Pattern PATH = Pattern.compile(".*/matches/([\\w-]{1,32})/play");
  private static final String CLIENT = "client";
  private static final ObjectReader JSON =
      new ObjectMapper().reader().with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  private record Client(Connection connection, GameRoom room, RateLimit rate) {}

  private final GameRooms matches;
  private final Limits limits;
  // Grows by a thread for each client that is stuck, so that those hold up no one else.
  private final ExecutorService senders =
      Executors.newCachedThreadPool(new CustomizableThreadFactory("match-sender-"));

  PlayerSocket(GameRooms matches, Limits limits) {
    this.matches = matches;
    this.limits = limits;
  }

  @Override
  public void afterConnectionEstablished(WebSocketSession session) {
    // Tomcat closes the connection with "message too big" as soon as one goes past this.
    session.setTextMessageSizeLimit(MAX_MESSAGE_LENGTH);
    session.setBinaryMessageSizeLimit(MAX_MESSAGE_LENGTH);
    ((StandardWebSocketSession) session)
        .getNativeSession()
        .getUserProperties()
        .put(Constants.BLOCKING_SEND_TIMEOUT_PROPERTY, limits.sendTimeout().toMillis());

    Connection connection = new Connection(session, senders);
    var path = PATH.matcher(requireNonNull(session.getUri()).getPath());
    if (!path.matches()) {
      connection.close(Refusals.BAD_NAME);
      return;
    }
    try {
      GameRoom room = matches.findOrOpen(path.group(1));
      Match match = room.resolve(Match.class);
      room.loop().execute(() -> match.seat(connection));
      session.getAttributes().put(CLIENT, new Client(connection, room, new RateLimit()));
    } catch (RoomLimitException full) {
      connection.close(Refusals.SERVER_FULL);
    } catch (RejectedExecutionException | IllegalStateException closing) {
      connection.close(Refusals.ENDING);
    }
  }

  @Override
  public void handleMessage(WebSocketSession session, WebSocketMessage<?> message) {
    if (!(session.getAttributes().get(CLIENT) instanceof Client client)
        || client.connection().isClosed()) {
      return;
    }
    Connection player = client.connection();
    if (!client.rate().tryAcquire()) {
      player.close(Refusals.FLOODING);
    } else if (!(message instanceof PongMessage)) {
      // The rate limit keeps the room's queue far from full, so send fails only once it has closed.
      parse(player, message)
          .ifPresentOrElse(client.room().loop()::send, () -> player.close(Refusals.MALFORMED));
    }
  }

  private static Optional<Steer> parse(Connection player, WebSocketMessage<?> message) {
    try {
      if (message instanceof TextMessage text) {
        JsonNode input = JSON.readTree(text.getPayload());
        if (isDirection(input.path("dx")) && isDirection(input.path("dy"))) {
          return Optional.of(new Steer(player, input.path("dx").asInt(), input.path("dy").asInt()));
        }
      }
      return Optional.empty();
    } catch (JsonProcessingException notJson) {
      return Optional.empty();
    }
  }

  private static boolean isDirection(JsonNode value) {
    return value.isInt() && value.asInt() >= -1 && value.asInt() <= 1;
  }

  @Override
  public void close() {
    senders.shutdownNow();
  }
}
