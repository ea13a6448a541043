package io.gameloop.reliability;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GameScope;
import io.gameloop.GameState;
import io.gameloop.IGameCommandHandler;
import io.gameloop.IGameLateTickable;
import io.gameloop.Subscription;
import io.gameloop.coroutine.Routine;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.runtime.GameLoop;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CloseRaceTest extends RaceFixture {
  private static final int ROUNDS = Race.rounds(100);

  private record Numbered(int sender, int number) {}

  @ParameterizedTest
  @EnumSource
  void closeAgainstStartLeavesEveryLifeWholeAndEveryFutureDone(Host host) {
    for (int round = 0; round < ROUNDS; round++) {
      GameLoop loop = loopOn(host);
      Witness quick = new Witness();
      Witness slow = new Witness();
      CompletableFuture<Void> loaded = new CompletableFuture<>();
      slow.hearing("init", init -> init.waitFor(loaded));
      slow.hearing("stop", stop -> stop.waitFor(loaded));
      loop.add(slow);
      loop.add(quick);
      List<CompletableFuture<Void>> futures = new ArrayList<>();

      race.run(
          () -> futures.addAll(List.of(loop.startAsync(), loop.pauseAsync(), loop.restartAsync())),
          () -> loaded.complete(null),
          () -> closeAndCheck(loop),
          () -> closeAndCheck(loop));

      assertThat(futures).allMatch(CompletableFuture::isDone);
      assertThat(quick.heard()).matches(Witness.WHOLE_LIFE);
      assertThat(slow.heard()).matches(Witness.WHOLE_LIFE);
    }
  }

  @Test
  void closeAgainstFramesByHandLetsTheFrameFinish() {
    for (int round = 0; round < 3 * ROUNDS; round++) {
      GameLoop loop = loopOn(Host.NO_FRAMES);
      Witness witness = new Witness();
      AtomicInteger lateTicks = new AtomicInteger();
      loop.add(witness);
      loop.add((IGameLateTickable) deltaTime -> lateTicks.incrementAndGet());
      loop.startAsync().join();

      race.run(
          () -> {
            while (loop.getState() != GameState.DESTROYED) {
              loop.frame(1);
            }
          },
          () -> closeAndCheck(loop));

      assertThat(witness.heard()).isEqualTo("init start stop destroy");
      assertThat(lateTicks).hasValue(witness.ticks());
    }
  }

  @ParameterizedTest
  @EnumSource
  void closeAgainstSendRunsAllThatWasAcceptedOnceAndInOrder(Host host) {
    for (int round = 0; round < ROUNDS; round++) {
      GameLoop loop = loopOn(host);
      List<Numbered> ran = new ArrayList<>();
      loop.add(handlerInto(ran));
      loop.startAsync().join();
      int[] sent = new int[2];

      race.run(
          () -> sent[0] = sendUntilRefused(loop, 0, ran),
          () -> sent[1] = sendUntilRefused(loop, 1, ran),
          () -> closeAndCheck(loop));

      for (int sender : List.of(0, 1)) {
        assertThat(ran.stream().filter(it -> it.sender() == sender).map(Numbered::number).toList())
            .isEqualTo(IntStream.range(0, sent[sender]).boxed().toList());
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void closeAgainstScopeCloseEndsAllThatTheScopeAcceptedOnce(Host host) {
    for (int round = 0; round < ROUNDS; round++) {
      GameLoop loop = loopOn(host);
      GameScope scope = loop.openScope("level");
      Witness early = new Witness();
      Witness late = new Witness();
      scope.add(early.hearing("stop", stop -> stop.waitFor(CompletableFuture.runAsync(() -> {}))));
      loop.startAsync().join();
      AtomicBoolean added = new AtomicBoolean();
      AtomicInteger resourceCloses = new AtomicInteger();
      List<CompletableFuture<?>> futures = new ArrayList<>();

      race.run(
          () -> {
            added.set(accepted(() -> scope.add(late)));
            accepted(() -> scope.own(resourceCloses::incrementAndGet));
            accepted(() -> futures.add(scope.openScope("room").closeAsync()));
            accepted(
                () -> futures.add(scope.startCoroutine(Routine.until(() -> false)).whenFinished()));
            accepted(() -> scope.every(Duration.ofDays(9), () -> {}));
            futures.add(scope.call(() -> 1));
            futures.add(scope.whenReady());
          },
          () -> {
            scope.close();
            assertThat(early.heard()).isEqualTo("init start stop destroy");
          },
          () -> closeAndCheck(loop));

      assertThat(late.heard()).matches(added.get() ? Witness.WHOLE_LIFE : "");
      assertThat(resourceCloses).hasValue(1);
      assertThat(futures).allMatch(CompletableFuture::isDone);
      assertThat(loop.getScheduledCount()).isZero();
    }
  }

  @Test
  void closeAgainstSetUpdateAdapterLeavesNoAdapterConnected() {
    for (int round = 0; round < 3 * ROUNDS; round++) {
      GameLoop loop = loopOn(Host.OWN_THREAD);
      AtomicInteger connected = new AtomicInteger();
      IUpdateAdapter counted =
          target -> {
            Subscription frames = Host.POOL.adapter(pool).initialize(target);
            connected.incrementAndGet();
            return () -> {
              frames.close();
              connected.decrementAndGet();
            };
          };

      race.run(
          () -> loop.setUpdateAdapter(counted),
          () -> loop.setUpdateAdapter(counted),
          () -> closeAndCheck(loop));

      assertThat(connected).hasValue(0);
    }
  }

  private static void closeAndCheck(GameLoop loop) {
    loop.close();
    assertThat(loop.getState()).isEqualTo(GameState.DESTROYED);
    assertThat(loop.whenDestroyed()).isCompleted();
  }

  /** Sends commands and tasks by turns, and returns how many were accepted. */
  private static int sendUntilRefused(GameLoop loop, int sender, List<Numbered> ran) {
    int number = 0;
    for (; number < 1000; number++) {
      Numbered next = new Numbered(sender, number);
      if (number % 2 == 0 ? !loop.send(next) : !accepted(() -> loop.execute(() -> ran.add(next)))) {
        break;
      }
    }
    return number;
  }

  private static IGameCommandHandler<Numbered> handlerInto(List<Numbered> ran) {
    return new IGameCommandHandler<>() {
      @Override
      public Class<Numbered> getCommandType() {
        return Numbered.class;
      }

      @Override
      public void handle(Numbered command) {
        ran.add(command);
      }
    };
  }
}
