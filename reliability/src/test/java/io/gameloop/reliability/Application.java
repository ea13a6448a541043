package io.gameloop.reliability;

import io.gameloop.coroutine.Routine;
import io.gameloop.engine.GameEngine;
import io.gameloop.host.FixedRateAdapter;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.host.LoopPool;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/** Uses each part of the library that has a thread, a thread-local or a cache, and closes it. */
public final class Application implements Runnable {
  @Override
  public void run() {
    try (LoopPool pool = new LoopPool(1)) {
      play(IUpdateAdapter.MANUAL);
      play(pool.hz(500));
      play(FixedRateAdapter.hz(500));
      play(FixedRateAdapter.every(Duration.ofDays(1)));
    }
    System.out.println("played");
  }

  private static void play(IUpdateAdapter adapter) {
    GameLoopConfig config = new Logbook().config().withCloseTimeout(Duration.ofMillis(20));
    try (GameEngine engine = new GameEngine(config, adapter)) {
      GameLoop loop = engine.loop();
      loop.add(new Mod());
      loop.add(new Witness().hearing("stop", stop -> stop.waitFor(new CompletableFuture<>())));
      engine.start().join();
      engine.scenes().push(enter -> {}).join();
      loop.startCoroutine(Routine.script(co -> co.await(Routine.delay(Duration.ofDays(9)))));
      if (adapter == IUpdateAdapter.MANUAL) {
        loop.step(2);
      }
      loop.explain(new Mod());
      loop.snapshot();
    }
  }
}
