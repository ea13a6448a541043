package io.gameloop.runtime;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.gameloop.ElementHandle;
import io.gameloop.GamePhase;
import io.gameloop.GameScope;
import io.gameloop.GameState;
import io.gameloop.IGameTickable;
import io.gameloop.PauseReason;
import io.gameloop.coroutine.Routine;
import io.gameloop.diagnostics.ElementSnapshot;
import io.gameloop.diagnostics.LoopSnapshot;
import io.gameloop.diagnostics.LoopStats;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junitpioneer.jupiter.SetSystemProperty;

class SnapshotTest extends LoopFixture {
  @Test
  void showsTheGamesState() {
    configure(config -> config.withName("match"));
    play();
    loop.setSubState("Boss");
    loop.setTimeScale(0.5f);
    loop.pauseFor(PauseReason.MENU);
    loop.pauseFor(PauseReason.FOCUS);

    LoopSnapshot snapshot = loop.snapshot();

    assertThat(snapshot.stats().name()).isEqualTo("match");
    assertThat(snapshot.state()).isEqualTo(GameState.PAUSE);
    assertThat(snapshot.subState()).isEqualTo("Boss");
    assertThat(snapshot.timeScale()).isEqualTo(0.5f);
    assertThat(snapshot.pauseReasons()).containsExactly(PauseReason.MENU, PauseReason.FOCUS);
    assertThat(snapshot.runningTransition()).isEmpty();
    assertThat(snapshot.stuckThread()).isEmpty();
  }

  @Test
  void showsTheRunningAndQueuedTransitions() {
    loop.add(listener("a").slow("start", work()));
    loop.startAsync();
    loop.pauseChannelAsync("UI");
    loop.restartAsync().cancel(false);
    loop.stopAsync();

    LoopSnapshot snapshot = loop.snapshot();

    assertThat(snapshot.runningTransition()).contains("startAsync()");
    assertThat(snapshot.awaitedListener()).contains(Listener.class.getName() + ".onStartGame");
    assertThat(snapshot.queuedTransitions())
        .containsExactly("pauseChannelAsync(UI)", "stopAsync()");
  }

  @Test
  void showsEachChannelByName() {
    play();
    loop.setChannelTickWhenPaused("UI", true);
    loop.setChannelUnscaled("UI", true);
    loop.setChannelTimeScale("Gameplay", 2);
    loop.pauseChannelAsync("Gameplay");

    assertThat(loop.snapshot().channels())
        .extracting("name", "state", "paused", "running", "timeScale", "tickWhenPaused", "unscaled")
        .containsExactly(
            tuple("Gameplay", GameState.PAUSE, true, false, 2f, false, false),
            tuple("UI", GameState.PLAY, false, true, 1f, true, true));
  }

  @Test
  void showsEachElementInOrder() {
    Actor failing = actor("f");
    loop.register(listener("l")).critical().after(Actor.class).add().setEnabled(false);
    loop.openScope("level").add(failing.on("tick", unused -> explode()), "Gameplay", 7);
    play();
    advance(2);

    List<ElementSnapshot> elements = loop.snapshot().elements();

    assertThat(elements)
        .extracting("index", "className", "channel", "priority", "scope", "enabled", "errors")
        .containsExactly(
            tuple(0, Actor.class.getName(), "Gameplay", 7, "level", true, 2L),
            tuple(1, Listener.class.getName(), "Default", 300, "", false, 0L));
    assertThat(elements.get(0).phases()).containsExactly(GamePhase.TICK);
    assertThat(elements.get(0).lastError()).contains("tick threw java.lang.RuntimeException");
    assertThat(elements.get(0).explanation()).isEqualTo(loop.explain(failing));
    assertThat(elements.get(0).averageTime()).isEmpty();
    assertThat(loop.stats().errors()).isEqualTo(takeErrors().size());
  }

  @Test
  void showsTimersAndCoroutinesOldestFirst() {
    GameScope level = loop.openScope("level");
    level.every(ofSeconds(1), note("t"), "Gameplay");
    loop.once(ofMillis(50), note("t"));
    loop.once(ofSeconds(Long.MAX_VALUE), note("t"));
    level.startCoroutine(Routine.all(Routine.delay(ofSeconds(3)), Routine.delay(ofSeconds(2))));
    loop.startCoroutine(Routine.frames(9), "UI");
    play();
    frame();
    level.setEnabled(false);
    frame();

    LoopSnapshot snapshot = loop.snapshot();

    assertThat(snapshot.timers())
        .extracting("channel", "scope", "remaining", "interval", "frozen")
        .containsExactly(
            tuple("Gameplay", "level", Optional.of(ofMillis(990)), Optional.of(ofSeconds(1)), true),
            tuple("Default", "", Optional.of(ofMillis(30)), Optional.empty(), false),
            tuple("Default", "", Optional.empty(), Optional.empty(), false));
    assertThat(snapshot.coroutines())
        .extracting("routine", "channel", "scope", "remaining", "frozen")
        .containsExactly(
            tuple("all(2 routines)", "Default", "level", Optional.of(ofMillis(1990)), true),
            tuple("frames(9)", "UI", "", Optional.empty(), false));
    assertThat(snapshot.stats().scheduled()).isEqualTo(5);
  }

  @Test
  void pageListsPartOfWhatMatchesAndCountsItAll() {
    GameScope level = loop.openScope("Level");
    for (int i = 0; i < 10; i++) {
      (i % 2 == 0 ? level : loop).add(actor("a"), "Default", i);
      loop.once(ofSeconds(10 - i), note("t"), i < 4 ? "Levels" : "UI");
    }
    loop.startCoroutine(Routine.frames(1));

    LoopSnapshot page = loop.snapshot("lEVEL", 1, 2);

    assertThat(page.elements()).extracting("index").containsExactly(3, 5);
    assertThat(page.elementCount()).isEqualTo(5);
    assertThat(page.timers())
        .extracting("remaining")
        .containsExactly(Optional.of(ofSeconds(9)), Optional.of(ofSeconds(8)));
    assertThat(page.timerCount()).isEqualTo(4);
    assertThat(page.coroutineCount()).isZero();
    assertThat(loop.snapshot("actor", 0, 0).elementCount()).isEqualTo(10);
    assertThat(loop.snapshot("frames", 0, 1).coroutines()).hasSize(1);
    assertThatThrownBy(() -> loop.snapshot("", -1, 1)).hasMessageContaining("offset");
    assertThatThrownBy(() -> loop.snapshot("", 0, -1)).hasMessageContaining("limit");
  }

  @Test
  void laterPagesFollowTheElementsThatCameAndWent() {
    ElementHandle first = loop.add(actor("a"), "Default", 5);
    loop.add(actor("b"), "Default", 3);
    loop.add(actor("c"), "Default", 1);
    assertThat(loop.snapshot("", 1, 1).elements()).extracting("priority").containsExactly(3);
    loop.remove(first);
    loop.add(actor("d"), "Default", 2);
    loop.add(actor("e"), "Default", 0);

    LoopSnapshot page = loop.snapshot("", 1, 2);

    assertThat(page.elements()).extracting("priority").containsExactly(2, 1);
    assertThat(page.elementCount()).isEqualTo(4);
    assertThat(loop.snapshot("", 0, 0).elementCount()).isEqualTo(4);
  }

  @Test
  void doesNotChangeAfterwards() {
    loop.add(actor("a"));
    LoopSnapshot before = loop.snapshot();
    loop.add(actor("b"));
    play();
    frame();

    assertThat(before.state()).isEqualTo(GameState.OFF);
    assertThat(before.stats().frames()).isZero();
    assertThat(before.stats().sinceFrameBegan()).isEmpty();
    assertThat(before.elements()).hasSize(1).isUnmodifiable();
  }

  @Test
  void anotherThreadNeedsNoFrameAndRunsNoQueuedWork() {
    loop.add(actor("a"));
    loop.drain();
    loop.execute(note("task"));
    loop.send("held");

    LoopSnapshot snapshot = other.get(loop::snapshot);

    assertThat(snapshot.stats().elements()).isEqualTo(1);
    assertThat(snapshot.stats().queueDepth()).isEqualTo(2);
    assertThat(snapshot.stats().hasAdapter()).isFalse();
    heardNothing();
    assertThat(loop.isLoopThread()).isTrue();
  }

  @Test
  void takenInMidPassDisturbsNoOne() {
    IGameTickable last = delta -> journal.add("last");
    loop.add(
        actor("a")
            .onFirst(
                "tick",
                unused -> {
                  loop.add(actor("b"));
                  journal.add(loop.snapshot().elements().get(2).className());
                }));
    loop.register(last).after(Actor.class).add();
    play();
    frame();
    heard("a.tick " + last.getClass().getName() + " last b.init b.start");
    frame();
    heard("a.tick b.tick last");
  }

  @Test
  void countsStepsAndCommands() {
    play();
    loop.send("nobody's");
    frame(80);

    LoopStats stats = loop.stats();

    assertThat(stats.state()).isEqualTo(GameState.PLAY);
    assertThat(stats.fixedSteps()).isEqualTo(5);
    assertThat(stats.droppedSteps()).isEqualTo(3);
    assertThat(stats.unhandledCommands()).isEqualTo(1);
    assertThat(stats.framePeriod()).isEqualTo(ofMillis(80));
    assertThat(stats.inFrame()).isFalse();
  }

  @Test
  @SetSystemProperty(key = PATIENCE, value = "20")
  void stuckLoopShowsItsThreadsStack() {
    configure(config -> config);
    CompletableFuture<Void> stuck = work();
    loop.add(actor("a").on("tick", unused -> stuck.join()));
    play();
    CompletableFuture<Void> frame = other.startAndLetBlock(this::frame);

    LoopSnapshot snapshot = loop.snapshot();

    assertThat(snapshot.stuckThread().orElseThrow()).contains(Actor.class.getName() + ".tick");
    assertThat(snapshot.state()).isEqualTo(GameState.PLAY);
    assertThat(snapshot.stats().inFrame()).isTrue();
    assertThat(snapshot.elements()).isEmpty();
    stuck.complete(null);
    OtherThread.await(frame);
  }
}
