package io.gameloop.examples.matchserver;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.springframework.web.socket.CloseStatus;
import org.springframework.web.socket.PingMessage;
import org.springframework.web.socket.TextMessage;
import org.springframework.web.socket.WebSocketMessage;
import org.springframework.web.socket.WebSocketSession;

/**
 * The way to one client. No method blocks: the writing is done on a sender's thread, one message at
 * a time, and a client that falls behind skips to the newest state.
 */
final class Connection {
  private static final ObjectMapper JSON = new ObjectMapper();

  record Message(int you, State state) {}

  private final WebSocketSession session;
  private final Executor senders;
  private @Nullable Message unsent;
  private boolean closed;
  private CompletableFuture<Void> writes = CompletableFuture.completedFuture(null);

  Connection(WebSocketSession session, Executor senders) {
    this.session = session;
    this.senders = senders;
  }

  synchronized void offer(Message message) {
    if (unsent == null) {
      write(() -> new TextMessage(JSON.writeValueAsString(takeNewest())));
    }
    unsent = message;
  }

  /** A browser answers by itself, even for a tab in the background. */
  void ping() {
    write(PingMessage::new);
  }

  /** The future completes when the client has been told, or cannot be. */
  synchronized CompletableFuture<Void> close(CloseStatus status) {
    if (!closed) {
      closed = true;
      writes = writes.thenRunAsync(() -> sendClose(status), senders);
    }
    return writes;
  }

  synchronized boolean isClosed() {
    return closed;
  }

  private synchronized Message takeNewest() {
    Message message = requireNonNull(unsent);
    unsent = null;
    return message;
  }

  private synchronized void write(Callable<WebSocketMessage<?>> message) {
    if (!closed) {
      writes = writes.thenRunAsync(() -> sendNow(message), senders);
    }
  }

  private void sendNow(Callable<WebSocketMessage<?>> message) {
    try {
      session.sendMessage(message.call());
    } catch (Exception timedOutOrGone) {
      close(CloseStatus.SESSION_NOT_RELIABLE);
    }
  }

  private void sendClose(CloseStatus status) {
    try {
      session.close(status);
    } catch (IOException gone) {
      // There is no one left to tell.
    }
  }
}
