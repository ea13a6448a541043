package io.gameloop.diagnostics;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.ElementHandle;
import io.gameloop.GamePhase;
import io.gameloop.GameScope;
import io.gameloop.IGameCommandHandler;
import io.gameloop.IGameLateTickable;
import io.gameloop.IGamePausedListener;
import io.gameloop.IGameStartedListener;
import io.gameloop.IGameTickable;
import io.gameloop.Transition;
import io.gameloop.coroutine.Routine;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

final class FrameTraceTest extends TraceFixture {
  private static final String HERE = FrameTraceTest.class.getName();
  private final List<FrameOverrun> overruns = new ArrayList<>();

  FrameTraceTest() {
    loop.onOverrun(overruns::add);
    loop.add(new Innocent());
  }

  private final class Innocent implements IGameTickable {
    @Override
    public void tick(float deltaTime) {
      work(1);
    }
  }

  private final class Handler implements IGameCommandHandler<String>, IGamePausedListener {
    @Override
    public Class<String> getCommandType() {
      return String.class;
    }

    @Override
    public void handle(String command) {
      work(50);
    }

    @Override
    public void onPauseGame(Transition transition) {
      work(50);
    }
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"PHASE", "GARBAGE_COLLECTION", "SAVE"})
  void slowCallOfEachKindIsBlamedEvenIfItWasMadeBeforeTimingBegan(TimedCall.Kind kind) {
    IGameTickable idle = deltaTime -> {};
    switch (kind) {
      case SYSTEM -> loop.add((IGameTickable) deltaTime -> work(50));
      case CONDITION ->
          loop.register(idle)
              .when(
                  () -> {
                    work(50);
                    return true;
                  })
              .add();
      case TIMER -> loop.once(ofMillis(1), () -> work(50));
      case COROUTINE ->
          loop.startCoroutine(Routine.sequence(Routine.frames(1), Routine.action(() -> work(50))));
      case COMMAND -> {
        loop.add(new Handler());
        loop.sendAfter(ofMillis(1), "go");
      }
      case EVENT -> {
        loop.subscribe(String.class, event -> work(50));
        loop.add((IGameTickable) deltaTime -> loop.publish("boom"));
      }
      case HOOK -> loop.hook(GamePhase.LATE, "physics", () -> work(50));
      case TASK -> loop.execute(() -> work(50));
      default -> {
        loop.add(new Handler());
        loop.add((IGameLateTickable) deltaTime -> loop.pauseAsync());
      }
    }
    loop.setSystemTiming(true);

    loop.frame(FRAME);

    TimedCall slowest = overruns.get(0).slowestCall().orElseThrow();
    assertThat(slowest.kind()).isEqualTo(kind);
    assertThat(slowest.selfTime()).isEqualTo(ofMillis(50));
    assertThat(slowest.name()).startsWith(HERE);
    assertThat(overruns.get(0).slowestSystem().orElseThrow())
        .startsWith(HERE)
        .doesNotContain("Innocent");
    if (!EnumSet.of(TimedCall.Kind.SYSTEM, TimedCall.Kind.COMMAND, TimedCall.Kind.LISTENER)
        .contains(kind)) {
      assertThat(slowest.origin().orElseThrow())
          .matches(".*FrameTraceTest.slowCallOfEachKind.*\\(FrameTraceTest.java:\\d+\\)");
    }
    FrameTrace frame = lastFrame();
    assertThat(frame.slowestCall()).isEqualTo(slowest);
    assertThat(
            frame.calls().stream().map(TimedCall::selfTime).reduce(Duration.ZERO, Duration::plus))
        .isEqualTo(frame.took())
        .isEqualTo(ofMillis(51));
  }

  @Test
  void callsAreListedAsTheyBeganWithTheirDepths() {
    loop.subscribe(String.class, event -> work(3));
    loop.openScope("level").once(ofMillis(1), () -> loop.publish("boom"));
    loop.setSystemTiming(true);

    loop.frame(FRAME);

    assertThat(lastFrame().calls())
        .extracting(
            call ->
                call.depth()
                    + " "
                    + (call.depth() == 0 ? call.name() : call.kind())
                    + " "
                    + call.start().toMillis()
                    + "+"
                    + call.took().toMillis()
                    + call.scope())
        .containsExactly(
            "0 QUEUE 0+0",
            "0 EARLY 0+0",
            "0 FIXED 0+0",
            "0 TICK 0+1",
            "1 SYSTEM 0+1",
            "0 SCHEDULER 1+3",
            "1 TIMER 1+3level",
            "2 EVENT 1+3",
            "0 LATE 4+0",
            "0 RENDER 4+0");
  }

  @Test
  void manyShortTimersOutweighOneLongerSystem() {
    loop.add((IGameTickable) deltaTime -> work(10));
    for (int i = 0; i < 30; i++) {
      loop.once(ofMillis(1), () -> work(1));
    }
    loop.setSystemTiming(true);

    loop.frame(FRAME);

    assertThat(lastFrame().slowestCall().kind()).isEqualTo(TimedCall.Kind.TIMER);
  }

  private final class Spawner implements IGameStartedListener {
    @Override
    public void onStartGame(Transition transition) {
      every(transition.scope(), () -> work(2));
      transition.scope().startCoroutine(slowRoutine());
      transition.scope().subscribe(String.class, event -> work(4));
    }
  }

  private static void every(GameScope scope, Runnable action) {
    scope.every(ofMillis(20), action);
  }

  private Routine slowRoutine() {
    return Routine.sequence(Routine.frames(1), Routine.action(() -> work(3))).loop();
  }

  @Test
  void rowsHaveTheirOwnerOriginAndCost() {
    loop.add(new Spawner());
    loop.setSystemTiming(true);
    loop.frame(FRAME);
    loop.frame(FRAME);
    loop.publish("boom");

    LoopSnapshot snapshot = loop.snapshot("spawner", 0, 9);

    List<CallbackSnapshot> rows =
        List.of(
            snapshot.timers().get(0),
            snapshot.coroutines().get(0),
            snapshot.subscriptions().get(0));
    assertThat(rows).extracting(CallbackSnapshot::owner).containsOnly(Spawner.class.getName());
    assertThat(rows.get(0).origin().orElseThrow()).contains("Spawner.onStartGame(");
    assertThat(rows)
        .extracting(row -> row.longestTime().orElseThrow().toMillis())
        .containsExactly(2L, 3L, 4L);
  }

  @Test
  void costsAreOfTheRecentPast() {
    long[] millis = {100};
    ElementHandle handle = loop.add((IGameTickable) deltaTime -> work(millis[0]));
    loop.setSystemTiming(true);
    loop.step(10);
    millis[0] = 2;

    loop.step(128);

    ElementSnapshot row = loop.snapshot().elements().get(1);
    assertThat(row.averageTime()).contains(ofMillis(2));
    assertThat(row.longestTime()).contains(ofMillis(2));
    assertThat(row.ticking()).isTrue();

    handle.setEnabled(false);
    loop.step(256);

    row = loop.snapshot().elements().get(1);
    assertThat(row.averageTime()).contains(Duration.ZERO);
    assertThat(row.ticking()).isFalse();
  }

  @Test
  void worstFramesOutliveTheRecentOnesForTenMinutes() {
    loop.setSystemTiming(true);
    loop.step(20);
    loop.once(Duration.ZERO, () -> work(80));
    loop.step(600);

    assertThat(loop.snapshot().worstFrames()).hasSize(10);
    FrameTrace worst = loop.snapshot().worstFrames().get(0);
    assertThat(worst.number()).isEqualTo(21);
    assertThat(worst.slowestCall().selfTime()).isEqualTo(ofMillis(80));
    assertThat(loop.frameTraces(21, 364)).containsExactly(worst);
    assertThat(loop.frameTraces(365, Long.MAX_VALUE))
        .hasSize(256)
        .allMatch(frame -> frame.calls().size() == 8);

    work(600_001);
    loop.step(1);
    assertThat(loop.snapshot().worstFrames()).extracting(FrameTrace::number).containsExactly(621L);
  }

  @Test
  void workBetweenFramesCountsTowardsTheNextButNotItsOverrun() {
    loop.setSystemTiming(true);
    loop.frame(FRAME);
    loop.execute(() -> work(70));
    loop.drain();
    loop.once(Duration.ZERO, () -> work(30));

    loop.frame(FRAME);

    FrameTrace frame = lastFrame();
    assertThat(frame.took()).isEqualTo(ofMillis(31));
    assertThat(frame.tookBefore()).isEqualTo(ofMillis(70));
    assertThat(frame.slowestCall().start()).isEqualTo(ofMillis(-70));
    assertThat(overruns.get(0).slowestCall().orElseThrow().kind()).isEqualTo(TimedCall.Kind.TIMER);
  }

  @Test
  void hugeFrameKeepsItsNotableCalls() {
    for (int i = 0; i < 40_000; i++) {
      loop.once(ofMillis(1), () -> {});
    }
    loop.once(ofMillis(2), () -> work(50));
    loop.setSystemTiming(true);

    loop.frame(FRAME);

    assertThat(lastFrame().calls()).hasSizeBetween(32_768, 32_780);
    assertThat(lastFrame().slowestCall().selfTime()).isEqualTo(ofMillis(50));
  }

  @Test
  void nothingIsKeptWhileTimingIsOff() {
    loop.once(Duration.ZERO, () -> work(50));

    loop.frame(FRAME);

    assertThat(loop.frameTraces(0, 9)).isEmpty();
    assertThat(overruns.get(0).trace()).isEmpty();
    assertThat(overruns.get(0).slowestCall()).isEmpty();
  }

  private static long collectedMillis() {
    return ManagementFactory.getGarbageCollectorMXBeans().stream()
        .mapToLong(collector -> collector.getCollectionTime())
        .sum();
  }

  @Test
  void garbageCollectionIsShownAsItselfAndNotChargedToTheCallThatItInterrupts() {
    try (GameLoop real =
        new GameLoop(
            GameLoopConfig.defaults().withDebug(true).withLogger((level, text, cause) -> {}))) {
      real.add((IGameTickable) deltaTime -> collectFor(5));
      real.startAsync();
      collectFor(5);
      real.frame(FRAME);
      List<TimedCall> calls = real.frameTraces(1, 1).get(0).calls();
      TimedCall system =
          calls.stream().filter(c -> c.kind() == TimedCall.Kind.SYSTEM).findAny().orElseThrow();
      List<TimedCall> within = calls.stream().filter(c -> c.depth() == 2).toList();
      assertThat(within).hasSize(1);
      TimedCall collection = within.get(0);
      assertThat(collection.kind()).isEqualTo(TimedCall.Kind.GARBAGE_COLLECTION);
      assertThat(collection.owner()).isEmpty();
      assertThat(collection.took()).isGreaterThanOrEqualTo(ofMillis(4));
      assertThat(system.selfTime().plus(collection.took())).isEqualTo(system.took());
      assertThat(collection.start().plus(collection.took()))
          .isEqualTo(system.start().plus(system.took()));
    }
  }

  private static void collectFor(long millis) {
    long before = collectedMillis();
    while (collectedMillis() - before < millis) {
      System.gc();
    }
  }
}
