package io.gameloop.testkit.contract;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.gameloop.GameState;
import io.gameloop.host.FixedRateAdapter;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.runtime.GameLoop;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

/** The starter runs last, fails cleanly, and closes before the container destroys anything. */
abstract class StartAndCloseRules<C> extends BindingRules<C> {
  private final RuntimeException boom = new IllegalStateException("boom");

  @Test
  void connectsTheBoundAdapterOnlyOnceEverySystemIsBuilt() {
    Blueprint blueprint =
        byHand
            .withAdapter(journaledAdapter())
            .singleton(
                "late",
                Probe.Beta.class,
                injected -> {
                  journal.add("late.built");
                  return new Probe.Beta("late", journal);
                });

    started(game(blueprint));

    journal.assertHas("late.built", "adapter.connected", "late.onInit");
  }

  @Test
  void everySystemHearsInitAndStartBeforeAnyTicks() {
    started(game(threaded.holding(alpha, beta)));
    journal.await("alpha.tick");

    assertEquals(
        List.of(
            "alpha.onInit", "beta.onInit", "alpha.onStartGame", "beta.onStartGame", "alpha.tick"),
        journal.of("onInit", "onStartGame", "tick").subList(0, 5));
  }

  @Test
  void withoutAutoStartTheGameIsOnlyInitialized() {
    C game = started(game(byHand.withConfig(config.withAutoStart(false)).holding(alpha)));

    assertEquals(List.of("onInit"), alpha.lifecycle());
    assertEquals(GameState.OFF, loopOf(game).getState());
  }

  @Test
  void startAndCloseAreIdempotent() {
    C game = started(game(byHand.holding(alpha)));

    starter(game).start();
    close(game);
    close(game);

    assertEquals(List.of("onInit", "onStartGame", "onStopGame", "onDestroy"), alpha.lifecycle());
  }

  @Test
  void aFailingListenerFailsTheStartAndLeavesNoThread() throws InterruptedException {
    beta.whenStarted = transition -> fail(boom);

    assertFailsWith(boom, () -> started(game(threaded.holding(alpha, beta))));

    assertEquals(List.of("onInit", "onStartGame", "onStopGame", "onDestroy"), alpha.lifecycle());
    assertEnds(journal.await("alpha.onInit"));
  }

  @Test
  void aFailingConstructorFailsTheStartBeforeAnyFrame() {
    Blueprint broken =
        byHand
            .withAdapter(journaledAdapter())
            .holding(alpha)
            .singleton(
                "broken",
                Probe.Beta.class,
                injected -> {
                  throw boom;
                });

    assertFailsWith(boom, () -> started(game(broken)));

    assertEquals(List.of(), journal.of("connected", "onInit"));
  }

  @Test
  void aCycleOfOrderRulesFailsTheStartNamingItsClasses() {
    Blueprint cyclic =
        byHand
            .withConfig(config.withOrder(Probe.Ruled.class, Probe.Alpha.class))
            .holding(alpha, new Probe.Ruled("ruled", journal));

    assertFailsSaying(() -> started(game(cyclic)), "Alpha", "Ruled");
  }

  @Test
  void closeLetsTheFrameEndAndThenStopsAndDestroysInReverse() throws Exception {
    C game = started(game(threaded.holding(alpha, beta)));
    GameLoop loop = loopOf(game);
    Thread closer = new Thread(() -> close(game), "closer");
    alpha.whenTicked =
        deltaTime -> {
          journal.clear();
          closer.start();
          while (closer.getState() == Thread.State.RUNNABLE) {
            LockSupport.parkNanos(100_000); // Holds this frame until the close is waiting for it.
          }
          alpha.whenTicked = next -> {};
          journal.add("closer.waiting");
        };

    Thread loopThread = journal.await("closer.waiting");
    assertEnds(closer);

    List<String> calls = journal.of("render", "onStopGame", "onDestroy");
    assertEquals(
        List.of(
            "alpha.render",
            "beta.render",
            "beta.onStopGame",
            "alpha.onStopGame",
            "beta.onDestroy",
            "alpha.onDestroy"),
        calls.subList(Math.max(0, calls.size() - 6), calls.size()));
    assertEquals(GameState.DESTROYED, loop.getState());
    assertEnds(loopThread);
  }

  @Test
  void theGameGoesOnTickingUntilTheClosingListenersAreDone() {
    C game = started(game(threaded.holding(alpha, new Probe.Countdown("countdown", journal))));

    close(game);

    journal.assertHas(
        "countdown.onClosing", "countdown.countedDown", "countdown.onStopGame", "alpha.onStopGame");
    List<String> calls = journal.of("onClosing", "tick", "countedDown");
    List<String> meanwhile =
        calls.subList(calls.indexOf("countdown.onClosing"), calls.indexOf("countdown.countedDown"));
    assertTrue(meanwhile.contains("alpha.tick"), meanwhile::toString);
  }

  @Test
  void destroysItsObjectsOnlyAfterEverySystemHeardDestroy() {
    assumeTrue(closesSingletons(), "the container destroys nothing");
    C game = started(game(threaded.holding(alpha, new Probe.OptedOut("service", journal))));

    close(game);

    List<String> calls = journal.of("onDestroy", "close");
    assertEquals("alpha.onDestroy", calls.get(0));
    assertTrue(calls.containsAll(List.of("alpha.close", "service.close")), calls::toString);
  }

  @Test
  void closedFromInsideACallbackItWarnsAndDoesNotHang() throws Exception {
    C game = started(game(threaded.holding(alpha)));
    GameLoop loop = loopOf(game);
    assertFalse(warnedOfCallback());

    loop.execute(() -> close(game));
    CompletableFuture<Void> destroyed = loop.whenDestroyed();
    destroyed.get(Journal.PATIENCE_SECONDS, SECONDS);

    assertTrue(warnedOfCallback(), warnings::toString);
    assertEquals(1, alpha.count("onDestroy"));
  }

  private boolean warnedOfCallback() {
    return warnings.stream().anyMatch(warning -> warning.contains("inside a callback"));
  }

  private IUpdateAdapter journaledAdapter() {
    return target -> {
      journal.add("adapter.connected");
      return FixedRateAdapter.hz(200).initialize(target);
    };
  }
}
