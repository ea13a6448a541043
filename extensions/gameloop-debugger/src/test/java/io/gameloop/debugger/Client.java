package io.gameloop.debugger;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openqa.selenium.json.Json;

/**
 * Speaks HTTP to one debugger over a bare socket, since real clients will not send a wrong Host.
 */
record Client(URI address) {
  record Answer(int status, String head, String body) {}

  Client(GameDebugger debugger) {
    this(debugger.address());
  }

  String host() {
    return "Host: " + address.getAuthority();
  }

  Answer get(String path) {
    return send("GET", address.getPath() + path, "", host());
  }

  Answer post(String form) {
    return send("POST", address.getPath() + "action", form, host());
  }

  /** The view's value at a path of field names and indexes. */
  Object view(String query, Object... path) {
    return json("view?" + query, path);
  }

  /** A JSON answer's value at a path of field names and indexes. */
  Object json(String target, Object... path) {
    Answer answer = get(target);
    assertThat(answer.status()).as(answer.body()).isEqualTo(200);
    Object value = new Json().toType(answer.body(), Json.MAP_TYPE);
    for (Object step : path) {
      value =
          step instanceof Integer index
              ? ((List<?>) value).get(index)
              : ((Map<?, ?>) value).get(step);
    }
    return value;
  }

  /** One field of each object in a list of the view. */
  List<Object> column(String query, String field, Object... path) {
    return ((List<?>) view(query, path))
        .stream().<Object>map(row -> ((Map<?, ?>) row).get(field)).toList();
  }

  Answer send(String method, String target, String body, String... headers) {
    String request =
        method
            + " "
            + target
            + " HTTP/1.1\r\n"
            + Stream.of(headers).map(header -> header + "\r\n").collect(Collectors.joining())
            + "Connection: close\r\nContent-Length: "
            + body.getBytes(UTF_8).length
            + "\r\n\r\n"
            + body;
    try (Socket socket = begin(request)) {
      String[] parts =
          new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n", 2);
      return new Answer(Integer.parseInt(parts[0].substring(9, 12)), parts[0], parts[1]);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** Sends some text, and leaves the rest to the caller. */
  Socket begin(String request) throws IOException {
    Socket socket = new Socket();
    socket.setReceiveBufferSize(4096);
    socket.setSoTimeout(30_000);
    socket.connect(new InetSocketAddress(address.getHost(), address.getPort()));
    socket.getOutputStream().write(request.getBytes(UTF_8));
    return socket;
  }
}
