package io.gameloop.reliability;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GamePhase;
import io.gameloop.GameScope;
import io.gameloop.IGameAsyncTickable;
import io.gameloop.coroutine.Routine;
import io.gameloop.coroutine.ScriptContext;
import io.gameloop.engine.IGameScene;
import io.gameloop.engine.SceneManager;
import io.gameloop.host.FixedRateAdapter;
import io.gameloop.host.LoopPool;
import io.gameloop.inject.GameLoopStarter;
import io.gameloop.inject.GameRoom;
import io.gameloop.inject.GameRooms;
import io.gameloop.inject.RoomSetup;
import io.gameloop.runtime.GameLoop;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The loop, pool and rooms outlive what comes and goes in them, as they do in a server. */
class LeakTest {
  private static final int COUNT = 100_000;
  private static final int AT_ONCE = 100;

  /** Half of what the smallest object kept for each would take. */
  private static final long HEAP_NOISE = 8L * COUNT;

  private final Logbook log = new Logbook();
  private final Remains remains = new Remains();
  private final CompletableFuture<Void> never = new CompletableFuture<>();
  private final AtomicInteger ended = new AtomicInteger();
  @AutoClose private final GameLoop loop = new GameLoop(log.config());

  @BeforeEach
  void start() {
    loop.startAsync().join();
  }

  @Test
  void roomsLeaveNothing() {
    try (LoopPool pool = new LoopPool(2);
        GameRooms rooms = new GameRooms(pool.hz(1000), AT_ONCE, log.config(), this::buildRoom)) {
      churn(
          () -> {
            List<CompletableFuture<GameRoom>> opening =
                IntStream.range(0, AT_ONCE).mapToObj(i -> rooms.openAsync("room " + i)).toList();
            opening.stream()
                .map(room -> room.join().closeAsync())
                .toList()
                .forEach(CompletableFuture::join);
          });
    }
    remains.assertNoNewThreads();
  }

  @Test
  void scopesLeaveNothing() {
    churn(
        () -> {
          List<GameScope> scopes = new ArrayList<>();
          for (int i = 0; i < AT_ONCE; i++) {
            scopes.add(fill(loop.openScope("player")));
          }
          loop.step(1);
          scopes.forEach(GameScope::close);
        });
  }

  @Test
  void scenesLeaveNothing() {
    SceneManager scenes = SceneManager.of(loop);
    churn(
        () -> {
          for (int i = 0; i < AT_ONCE; i++) {
            scenes.push(remains.<IGameScene>watch(enter -> fill(enter.scope()))).join();
            if (i % 10 == 9) {
              loop.step(1);
              scenes.popAll().join();
            }
          }
        });
  }

  @Test
  @Timeout(600)
  void scriptsLeaveNothingWhetherTheyEndOrAreStopped() {
    churn(
        () -> {
          for (int i = 0; i < AT_ONCE; i++) {
            boolean sleeps = i % 10 == 0;
            remains.watch(loop.startCoroutine(Routine.script(co -> runScript(co, sleeps))));
          }
          loop.cancelAll();
        });
    remains.assertNoNewThreads();
  }

  @Test
  void closedLoopKeepsNothingItWasGiven() {
    fill(loop.openScope("level"));
    loop.add(remains.watch(new Witness()));
    loop.onError(remains.watch(error -> ended.incrementAndGet()));
    loop.onStateChanged(remains.watch(state -> ended.incrementAndGet()));
    loop.hook(GamePhase.TICK, "hook", remains.watch(ended::incrementAndGet));
    loop.startCoroutine(remains.watch(Routine.future(() -> never)));
    SceneManager.of(loop).push(remains.<IGameScene>watch(enter -> fill(enter.scope())));
    loop.step(1);
    loop.execute(remains.watch(ended::incrementAndGet));
    loop.setUpdateAdapter(FixedRateAdapter.hz(1000));

    loop.close();

    remains.assertCollected();
    remains.assertNoNewThreads();
  }

  @Test
  void futureThatNeverCompletesDoesNotKeepALoopThatGaveUpOnIt() {

    awaitInEveryWayAndClose();

    remains.assertCollected();
  }

  private void awaitInEveryWayAndClose() {
    try (GameLoop room = remains.watch(new GameLoop(log.config()))) {
      room.startAsync().join();
      room.startCoroutine(Routine.future(() -> never));
      room.add((IGameAsyncTickable) deltaTime -> never.copy());
      room.add(remains.watch(new Witness().hearing("init", init -> init.waitFor(never))));
      room.step(1);
    }
  }

  /** Runs batches until {@link #COUNT} have ended, and sees that the heap is as after the first. */
  private void churn(Runnable batch) {
    batch.run();
    remains.assertCollected();
    long before = Remains.heapInUse();
    for (int done = AT_ONCE; done < COUNT; done += AT_ONCE) {
      batch.run();
    }
    remains.assertCollected();
    assertThat(ended).hasValue(COUNT);
    assertThat(Remains.heapInUse() - before).as("bytes kept").isLessThan(HEAP_NOISE);
    assertThat(log.text()).isEmpty();
  }

  private GameLoopStarter buildRoom(RoomSetup setup) {
    GameLoop room = remains.watch(new GameLoop(setup.config()));
    fill(room.openScope("match"));
    return GameLoopStarter.owning(room, setup.adapter(), found -> {});
  }

  /** Gives a scope one of each thing that it can own. */
  private GameScope fill(GameScope scope) {
    Runnable payload = remains.watch(ended::get);
    Witness element = new Witness().on("tick", payload).on("destroy", ended::incrementAndGet);
    scope.add(element.hearing("start", start -> start.scope().every(Duration.ofDays(1), payload)));
    scope.openScope("child").once(Duration.ofDays(2), payload);
    scope.startCoroutine(Routine.delay(Duration.ofHours(1)).andFinally(payload));
    scope.own(loop.onSubStateChanged(subState -> payload.run()));
    return remains.watch(scope);
  }

  private void runScript(ScriptContext co, boolean sleeps) {
    remains.watch(Thread.currentThread());
    try {
      if (sleeps) {
        co.await(Routine.delay(Duration.ofDays(1)));
      }
    } finally {
      ended.incrementAndGet();
    }
  }
}
