package io.gameloop.debugger;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Lets in only the page that this debugger served, and tools that have its address. */
final class Guard {
  private static final int MOST_BYTES = 8192;

  // Browsers send all of localhost's cookies, whichever program set them.
  private static final int MOST_HEADER_BYTES = 4 * MOST_BYTES;

  // Only the name matters against DNS rebinding. Any port is allowed, since a tunnel has its own.
  private static final Pattern LOOPBACK =
      Pattern.compile("(127\\.0\\.0\\.1|localhost|\\[::1])(:\\d{1,5})?", Pattern.CASE_INSENSITIVE);

  private final String token;
  private final String root;

  Guard() {
    byte[] random = new byte[16];
    new SecureRandom().nextBytes(random);
    token = HexFormat.of().formatHex(random);
    // In the path, so that the page's relative links carry it. A cookie would go to every port.
    root = "/" + token + "/";
  }

  String token() {
    return token;
  }

  /** The path that every request must begin with. */
  String root() {
    return root;
  }

  /** Returns the path below the root, or refuses the request. */
  String admit(HttpExchange request) {
    checkSize(request);
    checkSender(request.getRequestHeaders());
    String path = request.getRequestURI().getRawPath();
    String start = path.substring(0, Math.min(path.length(), root.length()));
    if (!MessageDigest.isEqual(start.getBytes(UTF_8), root.getBytes(UTF_8))) {
      throw new Refusal(
          403,
          "The token is missing or wrong. Open the whole address that the game printed; it changes with each run.");
    }
    return path.substring(root.length());
  }

  /** Reads a body, or refuses one that is too long. */
  static String body(HttpExchange request) throws IOException {
    byte[] body = request.getRequestBody().readNBytes(MOST_BYTES + 1);
    if (body.length > MOST_BYTES) {
      throw tooLong(413, "body", MOST_BYTES);
    }
    return new String(body, UTF_8);
  }

  private static void checkSize(HttpExchange request) {
    if (request.getRequestURI().toString().length() > MOST_BYTES) {
      throw tooLong(414, "address", MOST_BYTES);
    }
    int size = 0;
    for (Map.Entry<String, List<String>> header : request.getRequestHeaders().entrySet()) {
      for (String value : header.getValue()) {
        size += header.getKey().length() + value.length();
      }
    }
    if (size > MOST_HEADER_BYTES) {
      throw tooLong(431, "header", MOST_HEADER_BYTES);
    }
  }

  private static Refusal tooLong(int status, String part, int limit) {
    return new Refusal(status, "The request's " + part + " is longer than " + limit + " bytes.");
  }

  private static void checkSender(Headers headers) {
    List<String> hosts = headers.getOrDefault("Host", List.of());
    if (hosts.size() != 1 || !LOOPBACK.matcher(hosts.get(0)).matches()) {
      throw new Refusal(403, "The Host header must name 127.0.0.1 or localhost.");
    }
    // A browser sends one with every POST, so a request without it is a tool's.
    for (String origin : headers.getOrDefault("Origin", List.of())) {
      if (!origin.equalsIgnoreCase("http://" + hosts.get(0))) {
        throw new Refusal(403, "The Origin header must be that of the debugger's own page.");
      }
    }
  }
}
