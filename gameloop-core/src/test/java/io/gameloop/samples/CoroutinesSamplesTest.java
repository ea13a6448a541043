package io.gameloop.samples;

import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static io.gameloop.GameState.PAUSE;
import static io.gameloop.GameState.PLAY;
import static io.gameloop.coroutine.Routine.action;
import static io.gameloop.coroutine.Routine.delay;
import static io.gameloop.coroutine.Routine.generator;
import static io.gameloop.coroutine.Routine.race;
import static io.gameloop.coroutine.Routine.script;
import static io.gameloop.coroutine.Routine.sequence;
import static io.gameloop.coroutine.Routine.until;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.IGameResumedListener;
import io.gameloop.coroutine.CoroutineHandle;
import io.gameloop.coroutine.Routine;
import io.gameloop.runtime.GameLoop;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The samples of docs/coroutines.md. */
final class CoroutinesSamplesTest {
  private final GameLoop loop = new GameLoop();
  private final List<String> shown = new ArrayList<>();
  private boolean answered;

  @BeforeEach
  void play() {
    loop.startAsync();
  }

  @AfterEach
  void closeLoop() {
    loop.close();
  }

  private void show(String text) {
    shown.add(text);
  }

  private void playSeconds(int seconds) {
    loop.step(60 * seconds);
  }

  @Test
  void trafficLightLoops() {
    Routine trafficLight =
        sequence(
            action(() -> show("red")),
            delay(ofSeconds(3)),
            action(() -> show("green")),
            delay(ofSeconds(2)));

    CoroutineHandle light = loop.startCoroutine(trafficLight.loop(), GAMEPLAY);
    playSeconds(5);
    assertThat(shown).containsExactly("red", "green", "red");
    assertThat(light.isFinished()).isFalse();
  }

  @Test
  void raceGivesAWaitATimeLimit() {
    Routine question =
        sequence(action(() -> show("Ready?")), race(until(() -> answered), delay(ofSeconds(10))))
            .andFinally(() -> show(""));
    loop.startCoroutine(question);
    playSeconds(9);
    assertThat(shown).containsExactly("Ready?");
    answered = true;
    loop.step(1);
    assertThat(shown).containsExactly("Ready?", "");
  }

  @Test
  void generatorMakesStepsFromData() {
    List<String> lines = List.of("Three", "Two", "One");
    Function<String, Routine> say = line -> sequence(action(() -> show(line)), delay(ofSeconds(1)));
    Routine countdown = generator(() -> lines.stream().map(say).iterator());
    loop.startCoroutine(countdown);
    playSeconds(1);
    assertThat(shown).containsExactly("Three", "Two");
  }

  @Test
  void scriptAwaitsAChoice() {
    CompletableFuture<String> choice = new CompletableFuture<>();
    Routine dialogue =
        script(
            co -> {
              show("Sword or bow?");
              String weapon = co.await(choice);
              co.await(delay(ofMillis(500)));
              show("Take this " + weapon + ".");
            });
    loop.startCoroutine(dialogue);
    choice.complete("bow");
    playSeconds(1);
    assertThat(shown).containsExactly("Sword or bow?", "Take this bow.");
  }

  @Test
  void resumeWaitsForACountdown() {
    Routine countdown = sequence(action(() -> show("Get ready")), delay(ofSeconds(3)));
    IGameResumedListener getReady = transition -> transition.waitFor(countdown);
    loop.add(getReady);
    loop.step(1);
    loop.pauseAsync();
    loop.resumeAsync();
    playSeconds(2);
    assertThat(loop.getState()).isEqualTo(PAUSE);
    playSeconds(1);
    assertThat(loop.getState()).isEqualTo(PLAY);
  }
}
