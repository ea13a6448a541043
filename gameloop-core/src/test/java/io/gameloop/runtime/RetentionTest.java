package io.gameloop.runtime;

import static io.gameloop.coroutine.Routine.all;
import static io.gameloop.coroutine.Routine.delay;
import static io.gameloop.coroutine.Routine.future;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GamePhase;
import io.gameloop.GameState;
import io.gameloop.IGameElement;
import io.gameloop.IGameTickable;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** A loop that lives on must not keep what has left it. */
final class RetentionTest extends LoopFixture {
  private final List<WeakReference<Object>> watched = new ArrayList<>();

  private <T> T watch(T object) {
    watched.add(new WeakReference<>(object));
    return object;
  }

  private void allAreCollected() {
    System.gc();
    assertThat(watched).isNotEmpty().allMatch(reference -> reference.refersTo(null));
  }

  private Runnable watchedAction() {
    return watch(note("never"));
  }

  @Test
  void elementsThatWereRemovedAreLetGo() {
    play();
    for (int i = 0; i < 4; i++) {
      IGameTickable quitter =
          new IGameTickable() {
            @Override
            public void tick(float deltaTime) {
              loop.remove(this);
            }
          };
      loop.add(watch(quitter));
    }
    frame();
    allAreCollected();
  }

  @Test
  void elementsThatCameAndWentWithNoFrameAreLetGo() {
    play();
    loop.add(actor("stays"));
    for (int i = 0; i < 20; i++) {
      loop.remove(loop.add(i < 15 ? watch(actor("A")) : actor("A")));
    }
    allAreCollected();
  }

  @Test
  void timersThatWereCancelledAreLetGo() {
    loop.once(ofSeconds(9), note("far"));
    loop.once(ofSeconds(1), note("near"));
    loop.cancel(loop.once(ofSeconds(2), watchedAction()));
    loop.cancel(loop.once(ofSeconds(10), watchedAction()));
    allAreCollected();
  }

  @Test
  void workThatNeverEndsDoesNotKeepAListenerThatHasLeft() {
    play();
    loop.add(watch(listener("A").slow("init", work())));
    frame();
    loop.remove((IGameElement) watched.get(0).get());
    frame();
    allAreCollected();
  }

  @Test
  void destroyedLoopLetsItsHooksAndSubscribersGo() {
    loop.hook(GamePhase.TICK, "hook", watchedAction());
    Consumer<GameState> subscriber = state -> journal.add(state.name());
    loop.onStateChanged(watch(subscriber));
    subscriber = null;
    loop.close();
    allAreCollected();
  }

  @Test
  void stoppedCoroutineIsKeptNeitherByItsDelayNorByTheWorkItAwaited() {
    CompletableFuture<Void> load = work();
    CompletableFuture<Void> stubborn =
        new CompletableFuture<>() {
          @Override
          public boolean cancel(boolean interrupt) {
            return false;
          }
        };
    watch(loop.startCoroutine(all(delay(ofDays(1)), future(() -> load), future(() -> stubborn))))
        .stop();
    allAreCollected();
    assertThat(stubborn).isNotDone();
  }

  @Test
  void futuresThatWereGivenUpAreLetGo() {
    for (int i = 0; i < 100; i++) {
      CompletableFuture<Void> end = loop.whenDestroyed();
      (i < 90 ? watch(end) : end).cancel(false);
    }
    allAreCollected();
  }
}
