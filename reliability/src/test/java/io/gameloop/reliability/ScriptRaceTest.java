package io.gameloop.reliability;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.coroutine.CoroutineHandle;
import io.gameloop.coroutine.Routine;
import io.gameloop.runtime.GameLoop;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ScriptRaceTest extends RaceFixture {
  /** Plain on purpose: only the hand-off makes one thread's count visible to the next. */
  private int count;

  @Test
  void scriptsAndTicksShareAPlainFieldWhileTheLoopMovesBetweenThreads() {
    int turns = Race.rounds(300);
    GameLoop loop = loopOn(Host.POOL);
    Witness ticker = new Witness().on("tick", () -> count++);
    loop.add(ticker);
    loop.startAsync().join();
    Routine counting =
        Routine.script(
            co -> {
              for (int i = 0; i < turns; i++) {
                assertThat(loop.isLoopThread()).isTrue();
                count++;
                co.await(Routine.frames(1));
              }
            });

    CompletableFuture<?>[] scripts =
        Stream.generate(() -> loop.startCoroutine(counting).whenFinished())
            .limit(4)
            .toArray(CompletableFuture<?>[]::new);
    CompletableFuture<Void> all = CompletableFuture.allOf(scripts);
    for (int swap = 0; !all.isDone(); swap++) {
      loop.setUpdateAdapter((swap % 2 == 0 ? Host.OWN_THREAD : Host.POOL).adapter(pool));
      ticker.awaitMoreTicks();
    }
    loop.close();

    assertThat(all).isCompleted();
    assertThat(count).isEqualTo(4 * turns + ticker.ticks());
  }

  @ParameterizedTest
  @EnumSource(names = {"NO_FRAMES", "OWN_THREAD", "POOL"})
  void scriptUnwindsOnceAndItsThreadEndsWhicheverOfResultStopAndCloseWins(Host host) {
    for (int round = 0; round < Race.rounds(100); round++) {
      GameLoop loop = loopOn(host);
      CompletableFuture<String> answer = new CompletableFuture<>();
      CompletableFuture<Thread> thread = new CompletableFuture<>();
      List<String> steps = new ArrayList<>();
      loop.startAsync().join();
      CoroutineHandle script =
          loop.startCoroutine(
              Routine.script(
                  co -> {
                    thread.complete(Thread.currentThread());
                    try {
                      steps.add(co.await(answer));
                    } finally {
                      steps.add("finally");
                    }
                  }));
      thread.join();

      race.run(() -> answer.complete("answered"), script::stop, loop::close);

      assertThat(String.join(" ", steps)).matches("(answered )?finally");
      assertThat(script.whenFinished()).isDone();
      assertThat(thread.join().isAlive()).isFalse();
    }
  }
}
