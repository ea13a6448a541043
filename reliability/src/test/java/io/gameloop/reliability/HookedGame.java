package io.gameloop.reliability;

import io.gameloop.host.FixedRateAdapter;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** A game of three elements that a shutdown hook closes, and that then prints what each heard. */
final class HookedGame {
  /** With these, whatever ends only by a timeout is seen to hang. */
  static final List<String> ENDLESS_PATIENCE = List.of("-Dio.gameloop.patienceMillis=3600000");

  static final Duration ENDLESS = Duration.ofHours(1);

  final GameLoop loop;
  final Witness first = new Witness();
  final Witness culprit = new Witness();
  final Witness last = new Witness();
  final CompletableFuture<Void> hookBegan = new CompletableFuture<>();

  HookedGame(Duration closeTimeout) {
    loop = new GameLoop(GameLoopConfig.defaults().withCloseTimeout(closeTimeout));
    List.of(first, culprit, last).forEach(loop::add);
    Runtime.getRuntime().addShutdownHook(new Thread(this::closeAndPrint, "hook"));
  }

  void start(IUpdateAdapter adapter) {
    loop.setUpdateAdapter(adapter);
    loop.startAsync();
  }

  void start() {
    start(FixedRateAdapter.hz(200));
  }

  /** Runs something once the game is playing. */
  void startThen(Runnable action) {
    loop.once(Duration.ZERO, action);
    start();
  }

  private void closeAndPrint() {
    hookBegan.complete(null);
    loop.close();
    System.out.println("state: " + loop.getState());
    for (Witness witness : List.of(first, culprit, last)) {
      System.out.println("heard: " + witness.heard());
    }
  }

  static List<String> heardIn(String output) {
    return output
        .lines()
        .filter(line -> line.startsWith("heard: "))
        .map(line -> line.substring("heard: ".length()))
        .toList();
  }
}
