package io.gameloop.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.ElementHandle;
import io.gameloop.IGameAsyncTickable;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

final class AsyncTickTest extends LoopFixture {
  private CompletableFuture<Void> latest;
  private ElementHandle handle;

  @BeforeEach
  void beginOneAsyncTick() {
    IGameAsyncTickable planner =
        delta -> {
          journal.add("async" + Stopwatch.millis(delta));
          latest = new CompletableFuture<>();
          return latest;
        };
    handle = loop.add(planner);
    play();
    frame();
    heard("async10");
  }

  @Test
  void isNotCalledAgainUntilItsFutureIsDoneAndGetsTheTimeSinceTheLastCall() {
    advance(3);
    heardNothing();
    other.run(() -> latest.complete(null));
    frame();
    heard("async40");
  }

  @Test
  void pausedTimeIsNotInTheDelta() {
    loop.pauseAsync();
    latest.complete(null);
    advance(3);
    loop.resumeAsync();
    frame();
    heard("async10");
  }

  @Test
  void failedFutureIsReportedAndTheCallsGoOn() {
    latest.completeExceptionally(boom);
    advance(2);
    reportedBoom("tickAsync");
    assertThat(journal.take()).startsWith("async");
  }

  @Test
  void futureIsCancelledWhenTheElementLeaves() {
    loop.remove(handle);
    frame();
    assertThat(latest).isCancelled();
  }

  @Test
  void futureIsCancelledWhenTheLoopCloses() {
    loop.close();
    assertThat(latest).isCancelled();
  }

  @Test
  void futureOfAnElementThatRemovesItselfInTheCallIsCancelled() {
    CompletableFuture<Void> last = new CompletableFuture<>();
    loop.add(
        new IGameAsyncTickable() {
          @Override
          public CompletableFuture<?> tickAsync(float deltaTime) {
            loop.remove(this);
            return last;
          }
        });
    frame();
    assertThat(last).isCancelled();
  }
}
