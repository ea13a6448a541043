package io.gameloop.runtime;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.host.IUpdateAdapter;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** When a host that supplies frames only on demand is woken. */
final class OnDemandHostTest extends LoopFixture {
  private final HandAdapter host = new HandAdapter();

  private void connect() {
    host.hostThread = Thread.currentThread();
    loop.setUpdateAdapter(host);
    host.target.onWorkQueued(note("wake"));
  }

  @Test
  void hostHearsOnceUntilItDrains() {
    connect();
    loop.execute(() -> {});
    loop.execute(() -> {});
    heard("wake");
    host.target.drain();
    heardNothing();
    loop.execute(() -> {});
    heard("wake");
  }

  @Test
  void newcomerThatHasToCatchUpWakesTheHost() {
    play();
    connect();
    loop.add(listener("A"));
    heard("wake");
  }

  @Test
  void hostThatWasReplacedIsNotWoken() {
    connect();
    loop.setUpdateAdapter(IUpdateAdapter.MANUAL);
    loop.execute(() -> {});
    heardNothing();
  }

  @Test
  void hostThatFailsToWakeIsLoggedAndTheTaskIsKept() {
    connect();
    host.target.onWorkQueued(this::explode);
    loop.execute(note("task"));
    host.target.drain();
    heard("task");
    assertThat(log.lines()).singleElement().extracting(RecordingLogger.Line::cause).isSameAs(boom);
  }

  @Test
  void closeTimeoutWakesTheHost() {
    configure(config -> config.withCloseTimeout(ofMillis(20)));
    loop.add(listener("A").slow("stop", work()));
    play();
    connect();
    CompletableFuture<Void> woken = new CompletableFuture<>();
    host.target.onWorkQueued(() -> woken.complete(null));
    CompletableFuture<Void> closed = loop.closeAsync();
    OtherThread.await(woken);
    host.target.drain();
    assertThat(closed).isCompleted();
  }
}
