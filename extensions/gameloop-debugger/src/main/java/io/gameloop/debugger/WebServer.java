package io.gameloop.debugger;

import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** The JDK's HTTP server, on loopback and daemon threads, with a deadline for each exchange. */
final class WebServer implements AutoCloseable {
  private static final String HOST = "127.0.0.1";
  private static final int THREADS = 16;
  private static final int HIGHEST_PORT = 65_535;

  private final HttpServer server;
  private final Duration longestExchange;
  private final ThreadPoolExecutor workers =
      new ThreadPoolExecutor(
          THREADS, THREADS, 30, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), WebServer::daemon);
  private final ScheduledThreadPoolExecutor deadlines =
      new ScheduledThreadPoolExecutor(1, WebServer::daemon);
  private final AtomicBoolean closed = new AtomicBoolean();

  WebServer(int port, Duration longestExchange, HttpHandler handler) {
    this.longestExchange = longestExchange;
    workers.allowCoreThreadTimeOut(true);
    deadlines.setRemoveOnCancelPolicy(true);
    server = bind(port);
    server.createContext("/", handler);
    server.setExecutor(exchange -> workers.execute(() -> runInTime(exchange)));
    // The server's own thread is a daemon only if the one that starts it is.
    CompletableFuture.runAsync(server::start, workers).join();
  }

  private static HttpServer bind(int port) {
    if (port < 0 || port > HIGHEST_PORT) {
      throw new IllegalArgumentException("port must be from 0 to 65535, but is " + port);
    }
    try {
      // Not getLoopbackAddress(), which may be ::1 and would make the address differ by machine.
      return HttpServer.create(new InetSocketAddress(InetAddress.getAllByName(HOST)[0], port), 0);
    } catch (IOException failure) {
      throw new UncheckedIOException(
          "The debugger cannot listen on "
              + HOST
              + ":"
              + port
              + " ("
              + failure.getMessage()
              + "). Choose another port, or 0 for any free one.",
          failure);
    }
  }

  /**
   * The server's own time limits are system properties, which would change the application's
   * servers too. An interrupt closes the connection of a client that stops sending or reading.
   */
  private void runInTime(Runnable exchange) {
    FutureTask<Boolean> task = new FutureTask<>(exchange, true);
    Future<?> deadline;
    try {
      deadline =
          deadlines.schedule(
              () -> task.cancel(true), longestExchange.toNanos(), TimeUnit.NANOSECONDS);
    } catch (RejectedExecutionException closing) {
      return; // The server has closed this connection already.
    }
    task.run();
    deadline.cancel(false);
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "gameloop-debugger");
    thread.setDaemon(true);
    return thread;
  }

  URI address() {
    InetSocketAddress bound = server.getAddress();
    return URI.create("http://" + bound.getAddress().getHostAddress() + ":" + bound.getPort());
  }

  @Override
  public void close() {
    if (closed.compareAndSet(false, true)) {
      server.stop(0);
      workers.shutdownNow();
      deadlines.shutdownNow();
    }
  }
}
