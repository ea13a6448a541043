package io.gameloop.debugger;

import static java.util.Objects.requireNonNull;

/** Ends a request with an HTTP status and a sentence that says why. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int status;

  Refusal(int status, String reason) {
    super(reason, null, false, false);
    this.status = status;
  }

  Response response() {
    return Response.text(status, requireNonNull(getMessage()));
  }
}
