package io.gameloop.runtime;

import static io.gameloop.GameState.DESTROYED;
import static io.gameloop.coroutine.Routine.action;
import static io.gameloop.coroutine.Routine.all;
import static io.gameloop.coroutine.Routine.delay;
import static io.gameloop.coroutine.Routine.frames;
import static io.gameloop.coroutine.Routine.future;
import static io.gameloop.coroutine.Routine.race;
import static io.gameloop.coroutine.Routine.script;
import static io.gameloop.coroutine.Routine.sequence;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.ElementHandle;
import io.gameloop.GamePhase;
import io.gameloop.GameScope;
import io.gameloop.GameState;
import io.gameloop.IGameCommandHandler;
import io.gameloop.IGameElement;
import io.gameloop.IGameTickable;
import io.gameloop.Subscription;
import io.gameloop.coroutine.CoroutineHandle;
import io.gameloop.coroutine.Routine;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.WeakReference;
import java.nio.channels.Channel;
import java.nio.channels.Channels;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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

  @ParameterizedTest
  @ValueSource(strings = {"whenDestroyed", "whenFinished", "whenReady"})
  void futuresThatAreAskedForAndDroppedAreLetGoButThoseInUseComplete(String kind) {
    play();
    CompletableFuture<Void> init = work();
    GameScope level = loop.openScope("level");
    level.add(listener("A").slow("init", init));
    CoroutineHandle coroutine = level.startCoroutine(future(() -> init));
    Supplier<CompletableFuture<Void>> ask =
        switch (kind) {
          case "whenDestroyed" -> loop::whenDestroyed;
          case "whenFinished" -> coroutine::whenFinished;
          default -> level::whenReady;
        };
    frame();
    forget();
    ask.get().thenRun(note("early"));
    List<CompletableFuture<Void>> kept = new ArrayList<>(List.of(ask.get(), ask.get()));
    for (int i = 0; i < 5000; i++) {
      CompletableFuture<Void> dropped = ask.get();
      if (i >= 1000 && i < 4000) {
        watch(dropped);
      }
    }
    kept.remove(1).thenRun(note("late"));

    allAreCollected();
    init.complete(null);
    frame();
    loop.close();
    assertThat(kept.get(0)).isCompleted();
    assertThat(journal.take()).contains("early", "late");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void waitsThatLoseARaceLeaveNothingOnTheWorkThatTheyShare(boolean inScript) {
    CompletableFuture<Void> shared = work();
    Routine wait = inScript ? script(co -> co.await(shared)) : future(() -> shared);
    loop.startCoroutine(race(sequence(wait, action(note("done"))), frames(1)).repeat(51));
    play();

    advance(50);
    assertThat(shared.getNumberOfDependents()).isEqualTo(1);
    shared.complete(null);
    frame();
    heard("done");
  }

  @Test
  void resourcesThatHaveBeenClosedAreLetGoByTheScopeThatOwnsThem() {
    GameScope level = loop.openScope("level");
    level.own(note("open")::run);
    for (int i = 0; i < 100; i++) {
      Subscription state = level.own(loop.onStateChanged(unused -> {}));
      Subscription event = level.subscribe(String.class, unused -> {});
      GameScope scope = level.own(loop.openScope("other"));
      if (i < 90) {
        List.of(state, event, scope).forEach(this::watch);
      }
      state.close();
      event.close();
      scope.close();
    }

    allAreCollected();
    level.close();
    heard("open");
  }

  @Test
  void closedSubscriptionLetsItsListenerGoThoughNoEventFollows() {
    Consumer<String> listener = journal::add;
    Subscription subscription = loop.subscribe(String.class, watch(listener));
    listener = null;
    loop.publish("heard");

    subscription.close();

    allAreCollected();
  }

  @Test
  void destroyedLoopLetsEveryKindOfListenerGo() {
    loop.onSubStateChanged(watch(subState -> journal.add(subState)));
    loop.onChannelStateChanged(watch((channel, state) -> journal.add(channel)));
    loop.onOverrun(watch(overrun -> journal.add("overrun")));
    loop.onError(watch(error -> journal.add("error")));
    loop.subscribe(String.class, watch(journal::add));
    loop.close();
    allAreCollected();
  }

  @Test
  void handlerThatHasLeftIsLetGoThoughNoCommandFollows() {
    play();
    loop.remove(handledOnce());
    frame();
    allAreCollected();
  }

  private ElementHandle handledOnce() {
    ElementHandle handle =
        loop.add(
            watch(
                new IGameCommandHandler<CharSequence>() {
                  @Override
                  public Class<CharSequence> getCommandType() {
                    return CharSequence.class;
                  }

                  @Override
                  public void handle(CharSequence command) {
                    journal.add("handled");
                  }
                }));
    loop.send("command");
    frame();
    heard("handled");
    return handle;
  }

  @Test
  void stageThatIsDerivedFromAnOldFutureCompletesThoughNothingElseHoldsThat() {
    play();
    List<CompletableFuture<Void>> old = new ArrayList<>(List.of(loop.whenDestroyed()));
    IntStream.range(0, 2000).forEach(i -> loop.whenDestroyed());
    old.remove(0).thenRun(note("late"));
    System.gc();
    loop.close();
    heard("late");
  }

  @Test
  void closedLoopsAndNioChannelsAreLetGoByTheScopeThatOwnsThemButOpenOnesAreClosedWithIt()
      throws IOException {
    GameScope level = loop.openScope("level");
    GameLoop openLoop = level.own(new GameLoop());
    Channel openChannel = level.own(Channels.newChannel(InputStream.nullInputStream()));
    watch(level.own(new GameLoop())).close();
    watch(level.own(Channels.newChannel(InputStream.nullInputStream()))).close();
    IntStream.range(0, 40).forEach(i -> level.own(() -> {}));
    allAreCollected();
    level.close();
    assertThat(openLoop.getState()).isEqualTo(DESTROYED);
    assertThat(openChannel.isOpen()).isFalse();
  }

  @Test
  void timerThatFiredAtOnceAfterItsRoundIsLetGo() {
    play();
    loop.once(Duration.ZERO, () -> loop.once(Duration.ZERO, watchedAction()));
    advance(3);
    allAreCollected();
  }
}
