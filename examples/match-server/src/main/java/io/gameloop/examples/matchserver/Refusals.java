package io.gameloop.examples.matchserver;

import org.springframework.web.socket.CloseStatus;

/** Why the server closes a connection. The page shows the reason. */
final class Refusals {
  static final CloseStatus BAD_NAME =
      CloseStatus.POLICY_VIOLATION.withReason("A match's name is 1 to 32 letters, digits, - or _.");
  static final CloseStatus BAD_TOKEN =
      CloseStatus.POLICY_VIOLATION.withReason(
          "A seat's token is 16 to 64 letters, digits, - or _.");
  static final CloseStatus MALFORMED =
      CloseStatus.BAD_DATA.withReason("Send {\"dx\":X,\"dy\":Y}, with X and Y each -1, 0 or 1.");
  static final CloseStatus FLOODING =
      CloseStatus.POLICY_VIOLATION.withReason(
          "Send at most " + RateLimit.MESSAGES_PER_SECOND + " messages a second.");
  static final CloseStatus MATCH_FULL =
      later("This match has its " + Match.MAX_PLAYERS + " players.");
  static final CloseStatus SERVER_FULL = later("The server has no room for another match.");
  static final CloseStatus UNAVAILABLE = later("The match cannot be reached.");
  static final CloseStatus SILENT = CloseStatus.GOING_AWAY.withReason("The connection was lost.");
  static final CloseStatus STOPPING = CloseStatus.GOING_AWAY.withReason("The server is stopping.");
  static final CloseStatus REPLACED = new CloseStatus(4000, "Another window has taken this seat.");
  static final CloseStatus STOPPED = new CloseStatus(4001, "An operator has stopped this match.");

  private Refusals() {}

  static CloseStatus of(Event.Reason reason) {
    return switch (reason) {
      case FULL -> MATCH_FULL;
      case REPLACED -> REPLACED;
      case SILENT -> SILENT;
      case STOPPED -> STOPPED;
    };
  }

  private static CloseStatus later(String reason) {
    return CloseStatus.SERVICE_OVERLOAD.withReason(reason + " Try again later.");
  }
}
