package io.gameloop.spring;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.host.FixedRateAdapter;
import io.gameloop.inject.GameRooms;
import io.gameloop.runtime.GameLoop;
import io.gameloop.spring.LifecycleTest.Listeners;
import io.gameloop.spring.LifecycleTest.Phased;
import jakarta.inject.Inject;
import jakarta.servlet.Servlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.springframework.boot.Banner;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.event.ContextClosedEvent;

/** Closes a Boot application while its Tomcat is serving a request. */
class GracefulShutdownTest {
  @RegisterExtension final Contexts contexts = new Contexts();

  /** Serves one request, which asks for the state of a loop once the test has given it one. */
  static class Request {
    final CompletableFuture<Void> arrived = new CompletableFuture<>();
    final CompletableFuture<GameLoop> loop = new CompletableFuture<>();
  }

  @EnableAutoConfiguration
  static class Server {
    @Bean
    @SuppressWarnings("serial")
    Servlet state(Request request) {
      return new HttpServlet() {
        @Override
        protected void doGet(HttpServletRequest in, HttpServletResponse out) throws IOException {
          request.arrived.complete(null);
          GameLoop loop = request.loop.join();
          out.getWriter().print(loop.call(loop::getState).join());
        }
      };
    }
  }

  @Test
  void requestInFlightIsAnsweredByTheGame() throws Exception {
    var server = serve(new String[0], Witness.class);
    Journal journal = server.getBean(Journal.class);

    HttpResponse<String> response = closeDuringARequest(server, server.getBean(GameLoop.class));

    assertThat(response.statusCode()).isEqualTo(200);
    assertThat(response.body()).isEqualTo("PLAY");
    assertThat(journal.take()).endsWith("Witness stop", "Witness destroy", "Witness disposed");
  }

  /** Lets the request go on as soon as the graceful shutdown begins. */
  static class EndsTheRequest extends Phased {
    @Inject Request request;
    @Inject GameLoop loop;

    @Override
    public int getPhase() {
      return DEFAULT_PHASE - 1024;
    }

    @Override
    public void stop() {
      super.stop();
      request.loop.complete(loop);
    }
  }

  @Test
  void shortRequestInFlightIsAnsweredByTheGame() throws Exception {
    var server = serve(new String[0], EndsTheRequest.class);
    var response = send(server);

    server.close();

    assertThat(response.get(30, SECONDS).body()).isEqualTo("PLAY");
  }

  @Test
  void requestInFlightIsAnsweredByARoom() throws Exception {
    var server = serve(new String[] {"--gameloop.enabled=false"});
    Journal journal = server.getBean(Journal.class);
    try (var rooms =
        new GameRooms(FixedRateAdapter.hz(60), 1, GameContexts.rooms(server, Witness.class))) {
      HttpResponse<String> response = closeDuringARequest(server, rooms.open("a").loop());

      assertThat(response.statusCode()).isEqualTo(200);
      assertThat(response.body()).isEqualTo("PLAY");
      assertThat(journal.take()).endsWith("Witness stop", "Witness destroy", "Witness disposed");
    }
  }

  @Test
  void withNoRequestInFlightTheGameEndsBeforeAllElse() {
    var server = serve(new String[0], Witness.class, Phased.class, Listeners.class);
    Journal journal = server.getBean(Journal.class);
    journal.take();

    server.close();

    assertThat(journal.take())
        .containsExactly(
            "Witness stop", "Witness destroy", "closed", "lifecycle stopped", "Witness disposed");
  }

  @Test
  void requestThatOutlastsSpringsTimeoutDoesNotKeepTheGameFromEnding() throws Exception {
    var server =
        serve(new String[] {"--spring.lifecycle.timeout-per-shutdown-phase=10ms"}, Witness.class);
    Journal journal = server.getBean(Journal.class);
    Request request = server.getBean(Request.class);
    GameLoop loop = server.getBean(GameLoop.class);
    var unused = loop.whenDestroyed().thenRun(() -> request.loop.complete(loop));
    var response = send(server);

    server.close();

    assertThat(journal.take()).endsWith("Witness stop", "Witness destroy", "Witness disposed");
    response.cancel(true);
  }

  private ConfigurableApplicationContext serve(String[] arguments, Class<?>... components) {
    return contexts.closing(
        new SpringApplicationBuilder(Server.class, Request.class, Journal.class)
            .sources(components)
            .properties("server.address=127.0.0.1", "server.port=0", "server.shutdown=graceful")
            .profiles("web")
            .bannerMode(Banner.Mode.OFF)
            .logStartupInfo(false)
            .run(arguments));
  }

  /** The request goes on only once an ordinary listener has heard of the close, as streams do. */
  private static HttpResponse<String> closeDuringARequest(
      ConfigurableApplicationContext server, GameLoop loop) throws Exception {
    Request request = server.getBean(Request.class);
    ContextListener.add(server, ContextClosedEvent.class, 0, () -> request.loop.complete(loop));
    var response = send(server);
    server.close();
    return response.get(30, SECONDS);
  }

  private static CompletableFuture<HttpResponse<String>> send(ConfigurableApplicationContext server)
      throws Exception {
    String port = server.getEnvironment().getProperty("local.server.port");
    var response =
        HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .build()
            .sendAsync(
                HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + "/")).build(),
                HttpResponse.BodyHandlers.ofString());
    server.getBean(Request.class).arrived.get(30, SECONDS);
    return response;
  }
}
