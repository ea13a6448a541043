package io.gameloop.examples.matchserver;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.SECONDS;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import io.gameloop.cluster.RoomCluster;
import java.net.URI;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Pattern;
import org.apache.tomcat.websocket.Constants;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;
import org.springframework.web.socket.CloseStatus;
import org.springframework.web.socket.PongMessage;
import org.springframework.web.socket.TextMessage;
import org.springframework.web.socket.WebSocketMessage;
import org.springframework.web.socket.WebSocketSession;
import org.springframework.web.socket.adapter.standard.StandardWebSocketSession;
import org.springframework.web.socket.handler.AbstractWebSocketHandler;
import org.springframework.web.util.UriComponentsBuilder;

/** Turns a WebSocket into a seat in a match, and its messages into commands. */
@Component
final class PlayerSocket extends AbstractWebSocketHandler implements AutoCloseable {
  static final String NAME = "[\\w-]{1,32}";
  private static final int MAX_MESSAGE_LENGTH = 256;
  private static final Pattern PATH = Pattern.compile(".*/matches/(" + NAME + ")/play");
  private static final Pattern TOKEN = Pattern.compile("([\\w-]{16,64})?");
  private static final ObjectReader JSON =
      new ObjectMapper().reader().with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  private final Map<WebSocketSession, Client> clients = new ConcurrentHashMap<>();
  private final RoomCluster cluster;
  private final Limits limits;
  // Grows by a thread for each client that is stuck, so that those hold up no one else.
  private final ExecutorService senders =
      Executors.newCachedThreadPool(new CustomizableThreadFactory("match-sender-"));
  private volatile boolean stopping;

  PlayerSocket(RoomCluster cluster, Limits limits) {
    this.cluster = cluster;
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
    URI uri = requireNonNull(session.getUri());
    var path = PATH.matcher(uri.getPath());
    var query = UriComponentsBuilder.fromUri(uri).build().getQueryParams();
    String token = requireNonNullElse(query.getFirst("seat"), "");
    if (stopping) {
      connection.close(Refusals.STOPPING);
    } else if (!path.matches()) {
      connection.close(Refusals.BAD_NAME);
    } else if (!TOKEN.matcher(token).matches()) {
      connection.close(Refusals.BAD_TOKEN);
    } else {
      // In one step, since a refusal may close the session on another thread at once.
      clients.computeIfAbsent(
          session, same -> new Client(connection, cluster.room(path.group(1)), token));
    }
  }

  @Override
  public void handleMessage(WebSocketSession session, WebSocketMessage<?> message) {
    Client client = clients.get(session);
    if (client == null || client.connection.isClosed()) {
      return;
    }
    if (!client.rate.tryAcquire()) {
      client.connection.close(Refusals.FLOODING);
    } else if (message instanceof PongMessage) {
      client.send(new Command.Heartbeat(client.id));
    } else {
      parse(client, message)
          .ifPresentOrElse(client::send, () -> client.connection.close(Refusals.MALFORMED));
    }
  }

  @Override
  public void afterConnectionClosed(WebSocketSession session, CloseStatus status) {
    Optional.ofNullable(clients.remove(session)).ifPresent(Client::leave);
  }

  /** The match does the timing, so it also drops the players of a node that has crashed. */
  @Scheduled(fixedDelay = 1000)
  void ping() {
    clients.values().forEach(client -> client.connection.ping());
  }

  /** Waits for the goodbyes, but not for a client that has stopped reading. */
  void sayGoodbye() {
    stopping = true; // The web server goes on accepting while the matches are handed over.
    CompletableFuture<?>[] goodbyes =
        clients.values().stream()
            .map(client -> client.connection.close(Refusals.STOPPING))
            .toArray(CompletableFuture<?>[]::new);
    CompletableFuture.allOf(goodbyes).completeOnTimeout(null, 1, SECONDS).join();
  }

  private static Optional<Command> parse(Client client, WebSocketMessage<?> message) {
    try {
      if (message instanceof TextMessage text) {
        JsonNode input = JSON.readTree(text.getPayload());
        if (isDirection(input.path("dx")) && isDirection(input.path("dy"))) {
          return Optional.of(
              new Command.Steer(client.id, input.path("dx").asInt(), input.path("dy").asInt()));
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
