package io.gameloop.examples.tickserver;

import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Stage;
import io.gameloop.IGameLoop;
import io.gameloop.guice.GameLoopModule;
import io.gameloop.inject.GameLoopStarter;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Runs the server, with the console standing in for the players' connections. */
public final class TickServer {
  private TickServer() {}

  /** The one argument is the directory of saved players. */
  public static void main(String[] args) throws IOException {
    Path saves = Path.of(args.length > 0 ? args[0] : "saves");
    ExecutorService disk = Executors.newSingleThreadExecutor();
    Injector injector =
        Guice.createInjector(
            Stage.PRODUCTION, new ServerModule(new Saves(saves, disk), System.out::println));

    try (GameLoopStarter server = GameLoopModule.starter(injector).start()) {
      Runtime.getRuntime().addShutdownHook(new Thread(server::close));
      System.out.println("Ticking every 600 ms. Players are saved in " + saves + ".");
      System.out.println(Request.USAGE);
      readRequests(server.loop());
    } finally {
      disk.shutdown();
    }
  }

  private static void readRequests(IGameLoop loop) throws IOException {
    var console = new BufferedReader(new InputStreamReader(System.in, Charset.defaultCharset()));
    String line;
    while ((line = console.readLine()) != null && !line.strip().equals("quit")) {
      try {
        if (!loop.send(Request.parse(line))) {
          System.out.println("The server is busy or closing. Try again.");
        }
      } catch (IllegalArgumentException e) {
        System.out.println(e.getMessage());
      }
    }
  }
}
