package io.gameloop.examples.matchserver;

import org.springframework.web.socket.CloseStatus;

/** Why the server closes a connection. The page shows the reason. */
final class Refusals {
  static final CloseStatus BAD_NAME =
      CloseStatus.POLICY_VIOLATION.withReason("A match's name is 1 to 32 letters, digits, - or _.");
  static final CloseStatus MALFORMED =
      CloseStatus.BAD_DATA.withReason("Send {\"dx\":X,\"dy\":Y}, with X and Y each -1, 0 or 1.");
  static final CloseStatus FLOODING =
      CloseStatus.POLICY_VIOLATION.withReason(
          "Send at most " + RateLimit.MESSAGES_PER_SECOND + " messages a second.");
  static final CloseStatus MATCH_FULL =
      later("This match has its " + Match.MAX_PLAYERS + " players.");
  static final CloseStatus SERVER_FULL = later("The server has no room for another match.");
  static final CloseStatus ENDING = later("This match is just ending.");
  static final CloseStatus STOPPING = CloseStatus.GOING_AWAY.withReason("The match has stopped.");

  private Refusals() {}

  private static CloseStatus later(String reason) {
    return CloseStatus.SERVICE_OVERLOAD.withReason(reason + " Try again later.");
  }
}
