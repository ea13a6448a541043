package io.gameloop.inject;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GameState;
import io.gameloop.IGameStoppedListener;
import io.gameloop.host.FixedRateAdapter;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.host.LoopPool;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/**
 * A shutdown with stuck loops. The tests look at what has happened, and not at how long it took.
 */
class ShutdownDeadlineTest {
  private static final int HEALTHY_ROOMS = 20;

  private final List<String> log = new CopyOnWriteArrayList<>();
  private final GameLoopConfig config =
      GameLoopConfig.defaults()
          .withCloseTimeout(Duration.ofSeconds(1))
          .withLogger((level, message, cause) -> log.add(message));
  private final CompletableFuture<Void> release = new CompletableFuture<>();
  private final AtomicInteger saving = new AtomicInteger();
  private final CompletableFuture<Void> allAreSaving = new CompletableFuture<>();
  private final AtomicInteger saved = new AtomicInteger();

  /** Finishes only if all healthy rooms save at the same time. */
  private final IGameStoppedListener save =
      transition -> {
        if (saving.incrementAndGet() == HEALTHY_ROOMS) {
          allAreSaving.complete(null);
        }
        transition.waitFor(allAreSaving.thenRun(saved::incrementAndGet));
      };

  @AfterEach
  void releaseStuckLoops() {
    release.complete(null);
  }

  @Test
  void healthyRoomsSaveTogetherEvenIfTheOnlyThreadIsStuck() {
    LoopPool pool = new LoopPool(1);
    GameRooms rooms = rooms(pool.hz(100));
    List<GameLoop> healthy = new ArrayList<>();
    for (int i = 0; i < HEALTHY_ROOMS; i++) {
      healthy.add(rooms.open("healthy " + i).loop());
    }
    makeStuck(rooms.open("bad").loop());

    rooms.close();

    assertThat(saved).hasValue(HEALTHY_ROOMS);
    assertThat(healthy).allMatch(loop -> loop.getState() == GameState.DESTROYED);
    assertThat(log).noneMatch(line -> line.startsWith("[healthy") && line.contains("timeout"));
    release.complete(null);
    pool.close();
  }

  @Test
  void healthyRoomsSaveOnTheirPoolBesideAsManyStuckRoomsAsThreads() {
    LoopPool pool = new LoopPool(2);
    GameRooms rooms = rooms(pool.hz(100));
    Set<String> threads = ConcurrentHashMap.newKeySet();
    for (int i = 0; i < HEALTHY_ROOMS; i++) {
      IGameStoppedListener noteThread = transition -> threads.add(Thread.currentThread().getName());
      rooms.open("healthy " + i).loop().add(noteThread);
    }
    makeStuck(rooms.open("bad 1").loop());
    makeStuck(rooms.open("bad 2").loop());

    rooms.close();

    assertThat(saved).hasValue(HEALTHY_ROOMS);
    assertThat(threads).isNotEmpty().allMatch(name -> name.startsWith("gameloop-pool-"));
    release.complete(null);
    pool.close();
  }

  @Test
  void aLaterOwnerDoesNotWaitForAnotherTimeout() throws Exception {
    GameLoop loop = new GameLoop(config.withCloseTimeout(Duration.ofSeconds(2)));
    GameLoopStarter game = GameLoopStarter.owning(loop, FixedRateAdapter.hz(100), found -> {});
    game.start();
    GameLoopStarter level =
        GameLoopStarter.joining(GameLoopStarter.openLevelScope(loop, "level"), found -> {}).start();
    makeStuck(loop);
    level.close();

    // A close with a timeout of its own would still be waiting when the loop comes free.
    Thread closer = new Thread(game::close);
    closer.start();
    closer.join(2_400);
    release.complete(null);
    closer.join();

    assertThat(log).filteredOn(line -> line.contains("stopped waiting")).hasSize(2);
    game.closeAsync().join();
  }

  @Test
  void eachStuckRoomIsNamedAndTheFirstHasItsStackLogged() {
    GameRooms rooms = rooms(FixedRateAdapter.hz(100));
    makeStuck(rooms.open("bad 1").loop());
    makeStuck(rooms.open("bad 2").loop());

    rooms.close();

    assertThat(log)
        .filteredOn(line -> line.contains("stopped waiting"))
        .hasSize(2)
        .anyMatch(line -> line.contains("is stuck") && line.contains("makeStuck"))
        .anyMatch(line -> line.contains("\"gameloop-bad") && line.contains("still busy"));
  }

  private GameRooms rooms(IUpdateAdapter adapter) {
    return new GameRooms(
        adapter,
        100,
        config,
        setup ->
            GameLoopStarter.owning(
                new GameLoop(setup.config()),
                setup.adapter(),
                found -> found.singleton("", setup.id().startsWith("bad") ? "no save" : save)));
  }

  private void makeStuck(GameLoop loop) {
    CompletableFuture<Void> stuck = new CompletableFuture<>();
    loop.execute(
        () -> {
          stuck.complete(null);
          release.join();
        });
    stuck.join();
  }
}
