package io.gameloop.host;

import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GameLoopError;
import io.gameloop.GameState;
import io.gameloop.IGameStoppedListener;
import io.gameloop.IGameTickable;
import io.gameloop.TimerHandle;
import io.gameloop.coroutine.Routine;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real loops on real threads. A close that waited for its timeout would time the test out. */
@Timeout(60)
class HostedLoopTests {
  private static final GameLoopConfig CONFIG =
      GameLoopConfig.defaults().withCloseTimeout(ofHours(1)).withLogger((level, text, cause) -> {});

  private final LoopPool pool = new LoopPool(2);

  @AfterEach
  void closePool() {
    pool.close();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aTimerThatThrowsDoesNotKillTheThread(boolean pooled) throws Exception {
    List<GameLoopError> reports = new CopyOnWriteArrayList<>();
    CountDownLatch frames = new CountDownLatch(100);
    try (GameLoop loop = new GameLoop(CONFIG)) {
      loop.onError(reports::add);
      loop.add((IGameTickable) delta -> frames.countDown());
      TimerHandle finished = loop.once(ofMillis(1), () -> {});
      loop.once(
          ofMillis(5),
          () -> {
            loop.cancel(finished);
            throw new IllegalStateException("on the fifth frame");
          });
      loop.startAsync();

      loop.setUpdateAdapter(pooled ? pool.hz(1_000) : FixedRateAdapter.hz(1_000));

      assertThat(frames.await(30, SECONDS)).isTrue();
    }
    assertThat(reports).extracting(GameLoopError::callback).containsExactly("timer");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aLoopWithALongPeriodStartsAndClosesWithoutWaitingForAFrame(boolean pooled) throws Exception {
    GameLoop loop = new GameLoop(CONFIG);
    loop.setUpdateAdapter(pooled ? pool.every(ofHours(9)) : FixedRateAdapter.every(ofHours(9)));

    loop.startAsync().get();
    loop.close();

    assertThat(loop.getState()).isEqualTo(GameState.DESTROYED);
  }

  @Test
  void equalRatesGiveOneFixedStepAFrame() throws Exception {
    CountDownLatch frames = new CountDownLatch(50);
    GameLoop loop = new GameLoop(CONFIG.withFixedRate(900));
    loop.add((IGameTickable) delta -> frames.countDown());
    loop.startAsync();
    try (loop) {
      loop.setUpdateAdapter(FixedRateAdapter.hz(900));
      frames.await();

      // A queued task runs in a frame that has started, ahead of its fixed step.
      assertThat(loop.call(() -> loop.getFrameIndex() - loop.getFixedStepIndex()).get()).isOne();
    }
  }

  @Test
  void closingAPoolClosesItsLoopsTogether() {
    int rooms = 2_000;
    AtomicInteger stopping = new AtomicInteger();
    IGameStoppedListener awaitAllOthers =
        transition -> {
          stopping.incrementAndGet();
          transition.waitFor(
              Routine.sequence(Routine.until(() -> stopping.get() == rooms), Routine.frames(2)));
        };
    List<GameLoop> loops = Stream.generate(() -> room(awaitAllOthers)).limit(rooms).toList();

    pool.close();

    assertThat(stopping).hasValue(rooms);
    assertThat(loops).allMatch(loop -> loop.getState() == GameState.DESTROYED);
  }

  @Test
  void aRoomMayCloseItsOwnPool() throws Exception {
    GameLoop other = room(transition -> transition.waitFor(Routine.frames(2)));
    GameLoop closer = room(transition -> {});

    closer.execute(pool::close);

    CompletableFuture.allOf(other.whenDestroyed(), closer.whenDestroyed()).get();
    assertThat(other.getState()).isEqualTo(GameState.DESTROYED);
  }

  @Test
  void closingAPoolInAnotherLoopsCallbackDoesNotWait() throws Exception {
    CompletableFuture<Void> saving = new CompletableFuture<>();
    GameLoop room = room(transition -> transition.waitFor(saving));
    try (GameLoop lobby = new GameLoop(CONFIG)) {
      lobby.execute(pool::close);
      lobby.drain();
    }
    assertThat(room.whenDestroyed()).isNotDone();

    saving.complete(null);

    room.whenDestroyed().get();
  }

  @Test
  void aLoopThatHasLeftThePoolIsNotClosedWithIt() throws Exception {
    try (GameLoop loop = room(transition -> {})) {
      loop.setUpdateAdapter(FixedRateAdapter.hz(200));

      pool.close();

      assertThat(loop.call(loop::getState).get()).isEqualTo(GameState.PLAY);
    }
  }

  private GameLoop room(IGameStoppedListener onStop) {
    GameLoop loop = new GameLoop(CONFIG);
    loop.add(onStop);
    loop.startAsync();
    loop.setUpdateAdapter(pool.hz(20));
    return loop;
  }
}
