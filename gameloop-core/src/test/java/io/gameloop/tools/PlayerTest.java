package io.gameloop.tools;

import static io.gameloop.GameLoopChannels.DEFAULT;
import static io.gameloop.GameLoopChannels.UI;
import static io.gameloop.GameState.OFF;
import static io.gameloop.GameState.PAUSE;
import static io.gameloop.GameState.PLAY;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.GamePhase;
import io.gameloop.IGameInitListener;
import io.gameloop.IGameInputSource;
import io.gameloop.IGameLateTickable;
import io.gameloop.IGameLoopLogger;
import io.gameloop.IGamePausedListener;
import io.gameloop.IGameStartedListener;
import io.gameloop.IGameTickable;
import io.gameloop.PauseReason;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.junitpioneer.jupiter.SetSystemProperty;

/** How a player opens a recording, applies single inputs, and lets go. */
@Timeout(60)
final class PlayerTest extends ToolsFixture {
  private static final long STEP = 10_000_000;
  private final MemoryRecorder recorder = new MemoryRecorder();

  private static Input input(Input.Kind kind, long number, Object payload) {
    return new Input(kind, "", number, payload, Input.Place.QUEUE, 0);
  }

  private Player opened() {
    Player player = loop.tools().replay();
    player.openBeforeStart(0, 0);
    return player;
  }

  /** Returns work that ends once the loop has run that many more frames. */
  private CompletableFuture<Void> afterFrames(int frames) {
    CompletableFuture<Void> work = new CompletableFuture<>();
    finishLater(loop, work, frames);
    return work;
  }

  private static void finishLater(GameLoop game, CompletableFuture<Void> work, int frames) {
    game.execute(
        frames == 1 ? () -> work.complete(null) : () -> finishLater(game, work, frames - 1));
  }

  /** Gives the game a pause that takes until the test ends the work. */
  private void withSlowPause(CompletableFuture<Void> work) {
    GameLoop game = loop;
    game.add((IGamePausedListener) pause -> pause.waitFor(work));
    game.onStateChanged(state -> calls.add(state + "@" + game.getFrameIndex()));
  }

  /** Plays on, with a pause whose work ends in the frame after next. */
  private void pauseSlowly(CompletableFuture<Void> work) {
    loop.step(1);
    loop.pauseAsync();
    loop.step(1);
    CompletableFuture.runAsync(() -> work.complete(null)).join();
    loop.step(2);
  }

  @Test
  void everySettingIsAppliedAsRecorded() {
    loop.tools().record(recorder);
    loop.startAsync();
    loop.setTimeScale(0.5f);
    loop.setChannelTimeScale("A", 3);
    loop.setChannelTickWhenPaused("B", true);
    loop.setChannelUnscaled("C", true);
    loop.setChannelFixed("D", true);
    loop.setSubState("boss");
    loop.pauseChannelAsync("E");
    loop.pauseChannelAsync("F");
    loop.resumeChannelAsync("F");
    loop.pauseFor(PauseReason.FOCUS);
    loop.pauseFor(PauseReason.MENU);
    loop.pauseFor(PauseReason.DIALOG);
    loop.resumeFor(PauseReason.DIALOG);
    Capture recorded = loop.tools().capture().join();
    loop = newGame();
    recorder.playIn(loop);
    Capture replayed = loop.tools().capture().join();
    assertThat(replayed.state()).isEqualTo(recorded.state());
    assertThat(replayed.pauses()).isEqualTo(recorded.pauses()).hasSize(3);
    assertThat(loop.getPauseReasons()).containsOnly(PauseReason.FOCUS, PauseReason.MENU);
  }

  @Test
  void everyTransitionIsAppliedAsRecorded() {
    loop.onStateChanged(state -> calls.add(state.name()));
    loop.tools().record(recorder);
    loop.initializeAsync();
    loop.startAsync();
    loop.pauseFor(PauseReason.MENU);
    loop.resumeAllAsync();
    loop.stopAsync();
    loop.restartAsync();
    heard("PLAY PAUSE PLAY STOP PLAY");
    loop = newGame();
    loop.onStateChanged(state -> calls.add(state.name()));
    recorder.playIn(loop);
    heard("PLAY PAUSE PLAY STOP PLAY");
  }

  @Test
  void recordingOfAPausedGameOpensPausedAndUndoesWhatThePauseListenersDid() {
    loop.startAsync();
    loop.step(3);
    loop.pauseFor(PauseReason.MENU);
    loop.pauseChannelAsync(UI);
    loop.tools().record(recorder);
    loop = newGame();
    loop.add((IGameInitListener) init -> init.waitFor(afterFrames(2)));
    loop.add(
        (IGamePausedListener)
            pause -> pause.waitFor(afterFrames(2).thenRun(() -> counter.count = -1)));
    counter.onRestore = state -> loop.add((IGameInitListener) slow -> slow.waitFor(afterFrames(3)));
    recorder.playIn(loop);
    assertThat(loop.getState()).isEqualTo(PAUSE);
    assertThat(loop.getPauseReasons()).containsOnly(PauseReason.MENU);
    assertThat(counter.count).isEqualTo(3);
    assertThat(loop.getFrameIndex()).isEqualTo(3);
    loop.resumeAllAsync();
    loop.step(1);
    assertThat(counter.count).isEqualTo(4);
    assertThat(loop.getChannelState(UI)).isEqualTo(PAUSE);
  }

  @Test
  void openingNamesTheStepThatFailed() {
    MemorySource save = savedAfter(1);
    loop = newGame();
    loop.add((IGameInitListener) init -> explode());
    assertThatThrownBy(() -> loop.tools().replay().open(save, List.of(), 0))
        .hasMessageStartingWith("The replay's start failed")
        .hasRootCause(boom);
    loop = newGame();
    loop.startAsync();
    counter.onRestore = state -> explode();
    assertThatThrownBy(() -> loop.tools().replay().open(save, List.of(), 0))
        .hasMessageStartingWith("The replay's restore failed")
        .hasRootCause(boom);
  }

  @Test
  void interruptEndsAWaitForTheStartOrForWork() {
    MemorySource save = savedAfter(1);
    loop = newGame();
    IGameInitListener endless = init -> init.waitFor(new CompletableFuture<Void>());
    loop.add(endless);
    Thread.currentThread().interrupt();
    assertThatThrownBy(() -> loop.tools().replay().open(save, List.of(), 0))
        .hasMessage("Interrupted while the replay waited for its start");
    loop = newGame();
    loop.add(endless);
    List<Input> inputs =
        List.of(input(Input.Kind.START, 0, null), input(Input.Kind.WORK_ENDED, 1, null));
    assertThatThrownBy(() -> opened().play(Turn.CALL, 0, inputs))
        .hasMessage("Interrupted while the replay waited for a listener's work");
    assertThat(Thread.interrupted()).isTrue();
  }

  /** The recorded game has had three pieces of work by its start, and the replayed one has one. */
  @ParameterizedTest
  @ValueSource(strings = {"capture", "started by its container", "started by nothing"})
  void laterWorkIsMatchedThoughTheStartsHadDifferentWork(String opening) {
    CompletableFuture<Void> done = CompletableFuture.completedFuture(null);
    CompletableFuture<Void> work = new CompletableFuture<>();
    loop.add((IGameInitListener) init -> List.of(done, done, done).forEach(init::waitFor));
    withSlowPause(work);
    loop.step(2);
    if (!opening.equals("capture")) {
      loop.tools().record(recorder);
    }
    loop.call(loop::startAsync);
    loop.drain();
    if (opening.equals("capture")) {
      loop.tools().record(recorder);
    }
    pauseSlowly(work);
    heard("PLAY@2 PAUSE@5");

    loop = newGame();
    loop.add((IGameInitListener) init -> init.waitFor(afterFrames(2)));
    withSlowPause(done);
    if (opening.equals("started by its container")) {
      loop.startAsync();
    }
    recorder.playIn(loop);
    assertThat(calls).hasSize(2).endsWith("PAUSE@5");
    assertThat(counter.count).isOne();
  }

  @Test
  void workIsMatchedThoughTheGamesHadDifferentWorkBeforeTheRecording() {
    CompletableFuture<Void> done = CompletableFuture.completedFuture(null);
    loop.add((IGameInitListener) init -> init.waitFor(done));
    loop.add((IGameStartedListener) start -> start.waitFor(done));
    loop.initializeAsync();
    Player player = loop.tools().replay();
    player.openBeforeStart(7, 3);
    assertThat(loop.getFrameIndex()).isEqualTo(7);
    player.play(Turn.CALL, 0, List.of(input(Input.Kind.START, 0, null)));
    player.play(Turn.FRAME, STEP, List.of(input(Input.Kind.WORK_ENDED, 3, null)));
    assertThat(loop.getState()).isEqualTo(OFF);
    player.play(Turn.FRAME, STEP, List.of(input(Input.Kind.WORK_ENDED, 4, null)));
    assertThat(loop.getState()).isEqualTo(PLAY);
  }

  @Test
  void workThatWasDoneAtOnceEndsInsideWaitFor() {
    CompletableFuture<Void> done = CompletableFuture.completedFuture(null);
    Consumer<GameLoop> setUp =
        game -> {
          game.add((IGameInitListener) init -> init.waitFor(done));
          game.subscribe(Integer.class, event -> game.pauseAsync());
          game.add((IGamePausedListener) pause -> pause.waitFor(done));
          game.add((IGameTickable) delta -> game.publish(1));
          game.add((IGameLateTickable) delta -> calls.add("late"));
          game.hook(GamePhase.LATE, "state", () -> calls.add(game.getState().name()));
          game.onStateChanged(state -> calls.add(state + " in " + game.getCurrentPhase()));
        };
    setUp.accept(loop);
    loop.startAsync();
    loop.tools().record(recorder);
    calls.clear();
    loop.step(1);
    String recorded = String.join(" ", calls);
    loop = newGame();
    setUp.accept(loop);
    recorder.playIn(loop, calls::clear);
    assertThat(recorded).contains("PAUSE");
    heard(recorded);
  }

  @Test
  void queueOfAGameThatStartedEarlyWaitsForTheRecordedStart() {
    loop.add((IGameStartedListener) start -> loop.send("own"));
    loop.startAsync();
    Player player = opened();
    player.play(Turn.FRAME, STEP, List.of());
    player.play(Turn.FRAME, STEP, List.of(input(Input.Kind.STARTED, 0, null)));
    heard("");
    player.play(Turn.FRAME, STEP, List.of());
    heard("own@3");
  }

  @Test
  void eachSourcesInputsComeInItsOwnPlace() {
    class Key implements IGameInputSource, IGameTickable {
      @Override
      public void tick(float deltaTime) {
        calls.add("polled");
      }
    }
    loop.add(new Key(), DEFAULT, 3);
    loop.add((IGameTickable) delta -> calls.add("tick"), DEFAULT, 2);
    loop.add(new Key(), DEFAULT, 1);
    loop.add((IGameLateTickable) delta -> calls.add("late"));
    loop.subscribe(String.class, calls::add);
    Player player = opened();
    player.play(Turn.CALL, 0, List.of(input(Input.Kind.START, 0, null)));
    IntFunction<Input> at =
        i -> new Input(Input.Kind.EVENT, "", 0, "key" + i, Input.Place.SOURCE, i);
    player.play(Turn.FRAME, STEP, List.of(at.apply(0), at.apply(1)));
    heard("key0 tick key1 late");
  }

  @Test
  void storedPayloadIsReadWithTheTypesThatAreReceived() {
    loop.subscribe(Integer.class, event -> calls.add("event" + event));
    Player player = opened();
    IStoredPayload command = types -> types.contains(String.class) ? "command" : null;
    IStoredPayload event = types -> types.contains(Integer.class) ? 1 : null;
    IStoredPayload unreadable = types -> null;
    player.play(Turn.CALL, 0, List.of(input(Input.Kind.START, 0, null)));
    player.play(
        Turn.FRAME,
        STEP,
        List.of(
            input(Input.Kind.COMMAND, 0, command),
            input(Input.Kind.COMMAND, 0, unreadable),
            input(Input.Kind.EVENT, 0, event),
            input(Input.Kind.EVENT, 0, unreadable)));
    heard("command@1 event1");
    assertThat(loop.stats().queueDepth()).isZero();
    assertThat(log).isEmpty();
    assertThatIllegalArgumentException().isThrownBy(() -> player.play(Turn.CALL, -1, List.of()));
  }

  @Test
  void closeLetsHeldWorkEndAndLaterWorkToo() {
    CompletableFuture<Void> later = new CompletableFuture<>();
    loop.add(
        (IGameInitListener)
            init -> {
              init.waitFor(CompletableFuture.completedFuture(null));
              init.waitFor(later);
            });
    Player player = opened();
    player.play(Turn.CALL, 0, List.of(input(Input.Kind.START, 0, null)));
    player.close();
    loop.drain();
    assertThat(loop.getState()).isEqualTo(OFF);
    later.complete(null);
    loop.drain();
    assertThat(loop.getState()).isEqualTo(PLAY);
  }

  @Test
  void closeLetsAGameThatStoodStillPlayAndLeavesALaterRecorderAlone() {
    loop.startAsync();
    Player player = opened();
    player.play(Turn.FRAME, STEP, List.of());
    assertThat(counter.count).isZero();
    player.close();
    Transcript told = new Transcript();
    loop.tools().record(told);
    player.close();
    loop.step(1);
    assertThat(counter.count).isOne();
    told.was("capture", "FRAME 10", "frame ended");
  }

  @Test
  void destroyedLoopCannotBeReplayed() {
    loop.close();
    assertThatIllegalStateException()
        .isThrownBy(loop.tools()::replay)
        .withMessageContaining("destroyed");
  }

  @Test
  void workThatACallbackEndsNeedsNoInputButOtherWorkDoes() {
    CompletableFuture<Void> ofACallback = new CompletableFuture<>();
    CompletableFuture<Void> ofATask = new CompletableFuture<>();
    loop.add((IGameInitListener) init -> init.waitFor(ofACallback));
    loop.add((IGameStartedListener) start -> start.waitFor(ofATask));
    loop.subscribe(String.class, event -> ofACallback.complete(null));
    Player player = opened();
    player.play(Turn.CALL, 0, List.of(input(Input.Kind.START, 0, null)));
    player.play(Turn.FRAME, STEP, List.of(input(Input.Kind.EVENT, 0, "loaded")));
    assertThat(loop.isInitialized()).isTrue();
    loop.execute(() -> ofATask.complete(null));
    player.play(Turn.FRAME, STEP, List.of());
    assertThat(loop.getState()).isEqualTo(OFF);
    player.play(Turn.FRAME, STEP, List.of(input(Input.Kind.WORK_ENDED, 2, null)));
    assertThat(loop.getState()).isEqualTo(PLAY);
  }

  @Test
  @SetSystemProperty(key = "io.gameloop.patienceMillis", value = "1")
  void longWaitForWorkIsWarnedOfOnce() {
    CompletableFuture<Void> work = new CompletableFuture<>();
    IGameLoopLogger endsTheWork =
        (level, message, cause) -> {
          if (message.contains("The replay is still waiting")) {
            calls.add("warned");
            work.completeAsync(() -> null, CompletableFuture.delayedExecutor(9, MILLISECONDS));
          }
        };
    try (GameLoop impatient = new GameLoop(GameLoopConfig.defaults().withLogger(endsTheWork))) {
      loop = impatient;
      loop.add((IGameInitListener) init -> init.waitFor(work));
      Input ended = input(Input.Kind.WORK_ENDED, 1, null);
      opened().play(Turn.CALL, 0, List.of(input(Input.Kind.START, 0, null), ended));
      heard("warned");
      assertThat(loop.getState()).isEqualTo(PLAY);
    }
  }

  @Test
  void catchingUpComesWhereItDidForACapture() {
    loop.startAsync();
    loop.subscribe(String.class, e -> loop.add((IGameInitListener) init -> calls.add("init")));
    loop.tools().record(recorder);
    loop.publish("spawn");
    loop.tools().capture();
    heard("init");
    loop = newGame();
    loop.subscribe(String.class, e -> loop.add((IGameInitListener) init -> calls.add("init")));
    recorder.playIn(loop);
    heard("init");
  }

  @Test
  void handlerThatAnInputAddsCatchesUpBeforeTheNextCommand() {
    loop.subscribe(Integer.class, e -> loop.add((IGameInitListener) init -> calls.add("init")));
    loop.subscribe(Long.class, e -> calls.add("event"));
    Player player = opened();
    player.play(Turn.CALL, 0, List.of(input(Input.Kind.START, 0, null)));
    player.play(
        Turn.FRAME,
        STEP,
        List.of(
            input(Input.Kind.EVENT, 0, 1),
            input(Input.Kind.EVENT, 0, 1L),
            input(Input.Kind.COMMAND, 0, "command")));
    heard("event init command@1");
  }

  @Test
  void playerCannotBeMadeInsideACallback() {
    assertThatThrownBy(loop.call(loop.tools()::replay)::join)
        .hasMessageContaining("inside one of this loop's own callbacks");
  }
}
