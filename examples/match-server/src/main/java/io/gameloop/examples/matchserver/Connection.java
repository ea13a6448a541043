package io.gameloop.examples.matchserver;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.springframework.web.socket.CloseStatus;
import org.springframework.web.socket.TextMessage;
import org.springframework.web.socket.WebSocketSession;

/**
 * A room's way to one client. No method blocks: the writing is done on a sender's thread, one
 * message at a time, and a client that falls behind skips to the newest state.
 */
final class Connection {
  private static final ObjectMapper JSON = new ObjectMapper();

  record Message(int you, State state) {}

  private final WebSocketSession session;
  private final Executor senders;
  private int id;
  private @Nullable State unsent;
  private boolean closed;
  private CompletableFuture<Void> writes = CompletableFuture.completedFuture(null);

  Connection(WebSocketSession session, Executor senders) {
    this.session = session;
    this.senders = senders;
  }

  synchronized void playAs(int id) {
    this.id = id;
  }

  synchronized void offer(State state) {
    if (unsent == null && !closed) {
      writes = writes.thenRunAsync(this::sendNewest, senders);
    }
    unsent = state;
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
    return closed || !session.isOpen();
  }

  private synchronized Message takeNewest() {
    Message message = new Message(id, requireNonNull(unsent));
    unsent = null;
    return message;
  }

  private void sendNewest() {
    try {
      session.sendMessage(new TextMessage(JSON.writeValueAsString(takeNewest())));
    } catch (IOException | IllegalStateException timedOutOrGone) {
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
