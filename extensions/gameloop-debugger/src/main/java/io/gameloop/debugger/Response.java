package io.gameloop.debugger;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.util.Map;

/** A whole answer, made before any of it is sent, so that a slow reader holds nothing else. */
final class Response {
  private static final Map<String, String> PRECAUTIONS =
      Map.of(
          "Content-Security-Policy",
          "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self';"
              + " img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
              + " require-trusted-types-for 'script'",
          "Cross-Origin-Resource-Policy",
          "same-origin",
          "X-Content-Type-Options",
          "nosniff",
          "Referrer-Policy",
          "same-origin",
          "Cache-Control",
          "no-store");

  private final int status;
  private final String contentType;
  private final byte[] body;

  Response(int status, String type, String text) {
    this(status, type + "; charset=utf-8", text.getBytes(UTF_8));
  }

  private Response(int status, String contentType, byte[] body) {
    this.status = status;
    this.contentType = contentType;
    this.body = body;
  }

  static Response file(byte[] content) {
    return new Response(200, "application/octet-stream", content);
  }

  static Response text(int status, String text) {
    return new Response(status, "text/plain", text);
  }

  static Response of(Json json) {
    return new Response(200, "application/json", json.toString());
  }

  void send(HttpExchange exchange) throws IOException {
    Headers headers = exchange.getResponseHeaders();
    PRECAUTIONS.forEach(headers::set);
    headers.set("Content-Type", contentType);
    if (exchange.getRequestMethod().equals("HEAD")) {
      exchange.sendResponseHeaders(status, -1);
      return;
    }
    exchange.sendResponseHeaders(status, body.length);
    exchange.getResponseBody().write(body);
    exchange.getResponseBody().flush();
  }
}
