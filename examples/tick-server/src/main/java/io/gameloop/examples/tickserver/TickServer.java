package io.gameloop.examples.tickserver;

import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Stage;
import io.gameloop.IGameLoop;
import io.gameloop.guice.GameLoopModule;
import io.gameloop.inject.GameLoopStarter;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Runs the server, with the console standing in for the players' connections. */
public final class TickServer {
  private TickServer() {}

  /** The one argument is the directory of saved players. */
  public static void main(String[] args) {
    Path saves = Path.of(args.length > 0 ? args[0] : "saves");
    ExecutorService disk = Executors.newSingleThreadExecutor();
    Injector injector =
        Guice.createInjector(
            Stage.PRODUCTION, new ServerModule(new Saves(saves, disk), System.out::println));

    try (GameLoopStarter server = GameLoopModule.starter(injector).start()) {
      Runtime.getRuntime().addShutdownHook(new Thread(server::close));
      System.out.println("Ticking every 600 ms. Players are saved in " + saves + ".");
      System.out.println(Request.USAGE);
      // Players can type during the countdown, so the console must not keep the JVM alive after it.
      Thread console = new Thread(() -> readConsole(server), "console");
      console.setDaemon(true);
      console.start();
      server.loop().whenDestroyed().join();
    } finally {
      disk.shutdown();
    }
  }

  private static void readConsole(GameLoopStarter server) {
    var console = new BufferedReader(new InputStreamReader(System.in, Charset.defaultCharset()));
    try {
      console
          .lines()
          .forEach(
              line -> {
                if (line.strip().equals("quit")) {
                  server.closeAsync();
                } else {
                  send(line, server.loop());
                }
              });
    } finally {
      server.closeAsync();
    }
  }

  private static void send(String line, IGameLoop loop) {
    try {
      if (!loop.send(Request.parse(line))) {
        System.out.println("The server is busy or closing. Try again.");
      }
    } catch (IllegalArgumentException e) {
      System.out.println(e.getMessage());
    }
  }
}
