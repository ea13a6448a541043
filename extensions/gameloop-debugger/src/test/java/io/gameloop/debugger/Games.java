package io.gameloop.debugger;

import io.gameloop.IGameTickable;
import io.gameloop.host.FixedRateAdapter;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.inject.GameRooms;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/** Loops, rooms and systems for the tests to look at. */
final class Games {
  static final GameLoopConfig QUIET =
      GameLoopConfig.defaults().withName("arena").withLogger((level, message, cause) -> {});

  private Games() {}

  /** A loop with a thread of its own, not yet started. */
  static GameLoop live() {
    GameLoop loop = new GameLoop(QUIET);
    loop.setUpdateAdapter(FixedRateAdapter.hz(60));
    return loop;
  }

  static GameRooms rooms(IUpdateAdapter adapter, int max) {
    return new GameRooms(
        adapter,
        max,
        QUIET,
        setup ->
            GameLoopStarter.owning(new GameLoop(setup.config()), setup.adapter(), found -> {}));
  }

  /** Waits for another thread's or process's doing. */
  static void eventually(Runnable assertion) {
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(30);
    while (true) {
      try {
        assertion.run();
        return;
      } catch (AssertionError notYet) {
        if (System.nanoTime() - deadline > 0) {
          throw notYet;
        }
        LockSupport.parkNanos(30_000_000);
      }
    }
  }

  static final class Counter implements IGameTickable {
    final AtomicInteger ticks = new AtomicInteger();

    @Override
    public void tick(float deltaTime) {
      ticks.incrementAndGet();
    }
  }

  record Thrower(RuntimeException failure) implements IGameTickable {
    @Override
    public void tick(float deltaTime) {
      throw failure;
    }
  }

  /** Holds up its loop until it is closed. */
  static final class Blocker implements IGameTickable, AutoCloseable {
    private final CompletableFuture<Boolean> released = new CompletableFuture<>();

    @Override
    public void tick(float deltaTime) {
      released.join();
    }

    @Override
    public void close() {
      released.complete(true);
    }
  }
}
