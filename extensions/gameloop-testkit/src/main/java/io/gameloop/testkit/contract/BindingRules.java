package io.gameloop.testkit.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.gameloop.GameLoopChannels;
import io.gameloop.GameState;
import io.gameloop.IGameChannels;
import io.gameloop.IGameCommandHandler;
import io.gameloop.IGameEvents;
import io.gameloop.IGameLoop;
import io.gameloop.IGameManager;
import io.gameloop.IGameRegistry;
import io.gameloop.IGameScheduler;
import io.gameloop.runtime.GameLoop;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

/** What a container binds, what it uses, and which systems it registers in which order. */
abstract class BindingRules<C> extends ContainerFixture<C> {
  @Test
  void bindsOneLoopAsItselfAndEachOfItsInterfaces() {
    C game = started(game(byHand));

    for (Class<?> type :
        List.of(
            GameLoop.class,
            IGameLoop.class,
            IGameManager.class,
            IGameChannels.class,
            IGameRegistry.class,
            IGameScheduler.class,
            IGameEvents.class)) {
      assertSame(starter(game).loop(), get(game, type), type.getName());
    }
  }

  @Test
  void bindsNoExecutor() {
    assertEquals(Optional.empty(), find(started(game(byHand)), Executor.class));
  }

  @Test
  void eachContainerOwnsItsOwnLoop() {
    C first = started(game(byHand));
    GameLoop firstLoop = loopOf(first);
    GameLoop secondLoop = loopOf(started(game(byHand)));

    close(first);

    assertEquals(GameState.DESTROYED, firstLoop.getState());
    assertEquals(GameState.PLAY, secondLoop.getState());
  }

  @Test
  void runsWithNeitherConfigNorAdapterBound() {
    started(game(Blueprint.EMPTY.holding(alpha)));

    assertNotSame(Thread.currentThread(), journal.await("alpha.tick"));
  }

  @Test
  void defaultAdapterRunsAtTheBoundConfigsFixedTimestep() throws Exception {
    CompletableFuture<Float> delta = new CompletableFuture<>();
    alpha.whenTicked = delta::complete;

    started(
        game(threaded.withConfig(config.withFixedTimestep(Duration.ofMillis(4))).holding(alpha)));

    assertEquals(0.004f, delta.get(Journal.PATIENCE_SECONDS, TimeUnit.SECONDS), 1e-7f);
  }

  @Test
  void registersASystemOnceThoughItAddedItself() {
    Blueprint selfAdding =
        byHand.singleton(
            "self",
            Probe.Alpha.class,
            injected -> {
              Probe.Alpha self = new Probe.Alpha("self", journal);
              injected.get(IGameRegistry.class).add(self);
              return self;
            });

    GameLoop loop = loopOf(started(game(selfAdding.holding(beta))));

    journal.assertHas("self.onInit", "beta.onInit");
    assertNextFrameTicks(loop, "self", "beta");
  }

  @Test
  void tiesGoByClassNameWhateverTheOrderOfBinding() {
    Probe first = new Probe.Alpha("z", journal);
    Probe second = new Probe.Beta("a", journal);

    assertNextFrameTicks(loopOf(started(game(byHand.holding(first, second)))), "z", "a");
    assertNextFrameTicks(loopOf(started(game(byHand.holding(second, first)))), "z", "a");
  }

  @Test
  void tiesWithinAClassGoByBindingName() {
    assumeTrue(hasBindingNames(), "the container has no binding names");
    Blueprint shuffled =
        byHand.holding(
            new Probe.Alpha("b", journal),
            new Probe.Alpha("c", journal),
            new Probe.Alpha("a", journal));

    assertNextFrameTicks(loopOf(started(game(shuffled))), "a", "b", "c");
  }

  @Test
  void theContainersSystemsGoAheadOfOtherTies() {
    Blueprint addsAnotherFirst =
        byHand.singleton(
            "adder",
            Probe.Beta.class,
            injected -> {
              injected.get(IGameRegistry.class).add(alpha);
              return new Probe.Beta("adder", journal);
            });

    assertNextFrameTicks(loopOf(started(game(addsAnotherFirst))), "adder", "alpha");
  }

  @Test
  void theConfigListsAnOrder() {
    Blueprint ordered = byHand.withConfig(config.withOrder(Probe.Beta.class, Probe.Alpha.class));

    assertNextFrameTicks(loopOf(started(game(ordered.holding(alpha, beta)))), "beta", "alpha");
  }

  @Test
  void gameSystemGivesTheChannelThePriorityAndTheRules() {
    Probe ruled = new Probe.Ruled("ruled", journal);
    GameLoop loop = loopOf(started(game(byHand.holding(ruled, beta, alpha))));

    assertNextFrameTicks(loop, "alpha", "ruled", "beta");
    loop.pauseChannelAsync(GameLoopChannels.GAMEPLAY).join();
    assertNextFrameTicks(loop, "alpha", "beta");
  }

  @Test
  void leavesAloneASingletonThatOptsOut() {
    Probe optedOut = new Probe.OptedOut("optedOut", journal);

    GameLoop loop = loopOf(started(game(byHand.holding(optedOut, alpha))));

    assertFalse(loop.contains(optedOut));
    assertTrue(loop.contains(alpha));
  }

  @Test
  void leavesAloneElementsThatAreNoSingletons() {
    assumeTrue(seesNonSingletons(), "the container cannot tell scopes at run time");
    Blueprint spawnable =
        byHand
            .unscoped("plain", Probe.Beta.class, injected -> new Probe.Beta("plain", journal))
            .unscoped(
                "ball", Probe.OptedOut.class, injected -> new Probe.OptedOut("ball", journal));

    assertNextFrameTicks(loopOf(started(game(spawnable.holding(alpha)))), "alpha");
  }

  @Test
  void aGameSystemThatIsNoSingletonFailsTheStartWithTheRemedy() {
    assumeTrue(seesNonSingletons(), "the container cannot tell scopes at run time");
    Blueprint unscoped =
        byHand.unscoped("ruled", Probe.Ruled.class, injected -> new Probe.Ruled("ruled", journal));

    assertFailsSaying(
        () -> started(game(unscoped)), "Ruled", "not a singleton", "autoRegister = false");
  }

  @Test
  void registersACommandHandlerLikeAnyOtherSystem() {
    Blueprint handling = byHand.singleton("chat", Chat.class, injected -> new Chat(journal));
    GameLoop loop = loopOf(started(game(handling)));

    loop.send("hello");
    loop.drain();

    journal.assertHas("chat.hello");
  }

  static final class Chat implements IGameCommandHandler<String> {
    private final Journal journal;

    Chat(Journal journal) {
      this.journal = journal;
    }

    @Override
    public Class<String> getCommandType() {
      return String.class;
    }

    @Override
    public void handle(String command) {
      journal.add("chat." + command);
    }
  }
}
