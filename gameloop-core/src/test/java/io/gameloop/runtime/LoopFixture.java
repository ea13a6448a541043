package io.gameloop.runtime;

import static io.gameloop.GameState.OFF;
import static java.time.Duration.ofMillis;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.gameloop.GameLoopError;
import io.gameloop.GameState;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;

/**
 * A hand-driven loop with a 10 ms timestep, and a journal of what its callbacks did. A test fails
 * if the loop reported an error that the test did not claim, which also catches an assertion that
 * failed inside a callback.
 */
@Timeout(60)
abstract class LoopFixture {
  /** Shortens the five seconds after which a loop warns of a wait. */
  static final String PATIENCE = "io.gameloop.patienceMillis";

  final RuntimeException boom = new RuntimeException("boom");
  final Journal journal = new Journal();
  final RecordingLogger log = new RecordingLogger();
  final OtherThread other = new OtherThread();
  GameLoop loop;

  private final List<GameLoopError> errors = new CopyOnWriteArrayList<>();
  private final List<CompletableFuture<?>> slowWork = new CopyOnWriteArrayList<>();

  @BeforeEach
  final void makeLoop() {
    configure(config -> config);
  }

  @AfterEach
  final void closeLoop() {
    List<GameLoopError> unclaimed = takeErrors();
    slowWork.forEach(work -> work.complete(null));
    try (other) {
      loop.close();
    }
    if (!unclaimed.isEmpty()) {
      throw new AssertionError("The loop reported " + unclaimed, unclaimed.get(0).cause());
    }
  }

  /** Replaces the loop with one of other settings. */
  final void configure(UnaryOperator<GameLoopConfig> change) {
    GameLoopConfig usual = GameLoopConfig.defaults().withFixedTimestep(ofMillis(10));
    loop = new GameLoop(change.apply(usual.withLogger(log)));
    loop.onError(errors::add);
  }

  final Listener listener(String name) {
    return new Listener(name, journal);
  }

  final Actor actor(String name) {
    return new Actor(name, journal);
  }

  final Runnable note(String entry) {
    return () -> journal.add(entry);
  }

  /** Returns a condition that holds, and writes each test of it to the journal. */
  final BooleanSupplier telling(String entry) {
    return () -> {
      journal.add(entry);
      return true;
    };
  }

  /** Checks all that the journal gained since the last check, written with spaces between. */
  final void heard(String entries) {
    assertThat(journal.take()).isEqualTo(entries);
  }

  final void heardNothing() {
    heard("");
  }

  final void forget() {
    journal.take();
  }

  final void journalStates() {
    loop.onStateChanged(state -> journal.add(state.name()));
  }

  /** Starts the game and clears the journal. */
  final void play() {
    assertThat(loop.startAsync()).isCompleted();
    forget();
  }

  /** Takes a new loop to the given state and clears the journal. */
  final void reach(GameState state) {
    if (state != OFF) {
      play();
    }
    switch (state) {
      case PAUSE -> loop.pauseAsync();
      case STOP -> loop.stopAsync();
      case DESTROYED -> loop.close();
      default -> {}
    }
    assertThat(loop.getState()).isEqualTo(state);
    forget();
  }

  /** Runs one frame of 10 ms. */
  final void frame() {
    frame(10);
  }

  final void frame(long millis) {
    loop.frame(MILLISECONDS.toNanos(millis));
  }

  /** Runs that many frames of 10 ms. */
  final void advance(int frames) {
    for (int i = 0; i < frames; i++) {
      frame();
    }
  }

  /** Runs frames until something that depends on the wall clock or another thread is so. */
  final void advanceUntil(BooleanSupplier condition) {
    OtherThread.spinUntil(
        () -> {
          frame();
          return condition.getAsBoolean();
        });
  }

  /** Returns slow work, which is finished after the test at the latest. */
  final CompletableFuture<Void> work() {
    CompletableFuture<Void> work = new CompletableFuture<>();
    slowWork.add(work);
    return work;
  }

  final void finish(CompletableFuture<Void> work) {
    work.complete(null);
    loop.drain();
  }

  final void failWithBoom(CompletableFuture<Void> work) {
    work.completeExceptionally(boom);
    loop.drain();
  }

  @SuppressWarnings("DoNotCallSuggester") // Throwing is what it is called for.
  final void explode() {
    throw boom;
  }

  final List<GameLoopError> takeErrors() {
    List<GameLoopError> taken = List.copyOf(errors);
    errors.removeAll(taken);
    return taken;
  }

  final GameLoopError takeOnlyError() {
    List<GameLoopError> taken = takeErrors();
    assertThat(taken).hasSize(1);
    return taken.get(0);
  }

  /** Checks that the one report so far is of {@link #boom}, from that callback. */
  final void reportedBoom(String callback) {
    GameLoopError error = takeOnlyError();
    assertThat(error.cause()).isSameAs(boom);
    assertThat(error.callback()).isEqualTo(callback);
  }

  static Throwable failureOf(CompletableFuture<?> future) {
    assertThat(future).isCompletedExceptionally().isNotCancelled();
    return catchThrowable(future::join).getCause();
  }
}
