package io.gameloop.examples.matchserver;

import io.gameloop.inject.GameRooms;
import io.gameloop.runtime.GameLoop;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.web.context.WebServerApplicationContext;
import org.springframework.boot.web.embedded.tomcat.TomcatConnectorCustomizer;
import org.springframework.context.ConfigurableApplicationContext;

/** The real application, on a free port. */
final class Server implements AutoCloseable {
  static final HttpClient HTTP = HttpClient.newHttpClient();

  final ConfigurableApplicationContext context;
  final int port;

  Server(Path store, String... arguments) {
    // With the usual megabytes of buffer, a client would have to idle for minutes to be slow.
    TomcatConnectorCustomizer smallBuffers =
        connector -> connector.setProperty("socket.txBufSize", "1024");
    context =
        new SpringApplicationBuilder(MatchServer.class)
            .properties("server.port=0")
            .initializers(
                made -> made.getBeanFactory().registerSingleton("smallBuffers", smallBuffers))
            .run(
                Stream.concat(Stream.of("--store.directory=" + store), Stream.of(arguments))
                    .toArray(String[]::new));
    port = ((WebServerApplicationContext) context).getWebServer().getPort();
  }

  Player join(String match) {
    return new Player(URI.create("ws://127.0.0.1:" + port + "/matches/" + match + "/play"));
  }

  Player join(String match, String token) {
    return new Player(
        URI.create("ws://127.0.0.1:" + port + "/matches/" + match + "/play?seat=" + token));
  }

  GameLoop loopOf(String match) {
    return matches().find(match).orElseThrow().loop();
  }

  HttpResponse<String> get(String path) throws IOException, InterruptedException {
    URI uri = URI.create("http://127.0.0.1:" + port + path);
    return HTTP.send(HttpRequest.newBuilder(uri).build(), HttpResponse.BodyHandlers.ofString());
  }

  GameRooms matches() {
    return context.getBean(GameRooms.class);
  }

  @Override
  public void close() {
    context.close();
  }
}
