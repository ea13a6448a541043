package io.gameloop.samples;

import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static io.gameloop.GameLoopChannels.UI;
import static io.gameloop.GameState.PAUSE;
import static io.gameloop.GameState.PLAY;
import static org.assertj.core.api.Assertions.assertThat;

import io.gameloop.GameScope;
import io.gameloop.GameState;
import io.gameloop.IGameInitListener;
import io.gameloop.IGameManager;
import io.gameloop.IGameStartedListener;
import io.gameloop.IGameTickable;
import io.gameloop.PauseReason;
import io.gameloop.TimerHandle;
import io.gameloop.Transition;
import io.gameloop.runtime.GameLoop;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The samples of docs/concepts.md. */
final class ConceptsSamplesTest {
  private final GameLoop loop = new GameLoop();
  private final List<String> calls = new ArrayList<>();

  static final class RoundTimer implements IGameInitListener, IGameTickable {
    private final IGameManager game;
    private float remainingSeconds;

    @Inject
    RoundTimer(IGameManager game) {
      this.game = game;
    }

    @Override
    public void onInit(Transition transition) {
      remainingSeconds = 30;
    }

    @Override
    public void tick(float deltaTime) {
      remainingSeconds -= deltaTime;
      if (remainingSeconds <= 0) {
        game.stopAsync();
      }
    }
  }

  private class Named implements IGameTickable {
    @Override
    public void tick(float deltaTime) {
      calls.add(getClass().getSimpleName());
    }
  }

  private final class Input extends Named {}

  private final class Physics extends Named {}

  private final class Camera extends Named {}

  private final class Hud extends Named {}

  private void spawnWave() {
    calls.add("wave");
  }

  private void playSeconds(int seconds) {
    loop.step(60 * seconds);
  }

  @AfterEach
  void closeLoop() {
    loop.close();
  }

  @Test
  void roundTimerStopsTheGameAfterThirtySeconds() {
    try (GameLoop loop = new GameLoop()) {
      loop.register(new RoundTimer(loop)).gameplay().add();
      loop.startAsync();
      while (loop.getState() == GameState.PLAY) {
        loop.frame(62_500_000); // nanoseconds since the last frame
      }
      assertThat(loop.getFrameIndex()).isEqualTo(480);
    }
  }

  @Test
  void rulesComeBeforePriorities() {
    loop.register(new Camera()).critical().after(Physics.class).add();
    loop.register(new Physics()).add();
    loop.register(new Input()).high().add(); // ticks: Input, Physics, Camera
    loop.startAsync();
    loop.step(1);
    assertThat(calls).containsExactly("Input", "Physics", "Camera");
  }

  @Test
  void gameResumesWithTheLastReason() {
    loop.startAsync();
    loop.pauseFor(PauseReason.MENU); // listeners hear pause
    loop.pauseFor(PauseReason.DIALOG);
    loop.resumeFor(PauseReason.DIALOG); // still paused, for the menu
    assertThat(loop.getState()).isEqualTo(PAUSE);
    loop.resumeFor(PauseReason.MENU); // listeners hear resume
    assertThat(loop.getState()).isEqualTo(PLAY);
  }

  @Test
  void startWaitsForSlowWork() {
    Executor background = Runnable::run;
    Runnable loadLevel = () -> calls.add("loaded");
    IGameInitListener loader =
        transition -> transition.waitFor(CompletableFuture.runAsync(loadLevel, background));
    loop.add(loader);
    loop.startAsync().join();
    assertThat(calls).containsExactly("loaded");
  }

  @Test
  void hudTicksWhilePaused() {
    loop.add(new Physics(), GAMEPLAY);
    loop.add(new Hud(), UI);
    loop.setChannelTickWhenPaused(UI, true); // the HUD goes on in a pause
    loop.setChannelTimeScale(GAMEPLAY, 0.25f); // slow motion, for the world alone
    loop.startAsync();
    loop.pauseAsync();
    loop.step(1);
    assertThat(calls).containsExactly("Hud");
  }

  @Test
  void timerFiresUntilCancelled() {
    loop.startAsync();
    TimerHandle waves = loop.every(Duration.ofSeconds(2), this::spawnWave, GAMEPLAY);
    loop.once(Duration.ofSeconds(7), () -> loop.cancel(waves), GAMEPLAY);
    playSeconds(20);
    assertThat(calls).hasSize(3);
  }

  @Test
  void closingAScopeRemovesWhatItOwns() {
    loop.startAsync();
    GameScope level = loop.openScope("level 1");
    level.add(new Physics());
    level.every(Duration.ofSeconds(2), this::spawnWave);
    level.own(loop.onSubStateChanged(calls::add));
    playSeconds(2);
    assertThat(calls).contains("Physics", "wave");
    calls.clear();
    level.close(); // the element, the timer and the subscription are gone
    playSeconds(2);
    loop.setSubState("Boss");
    assertThat(calls).isEmpty();
  }

  @Test
  void transitionsScopeNeedsNoCleanUp() {
    IGameStartedListener spawner =
        transition -> transition.scope().every(Duration.ofSeconds(2), this::spawnWave);
    loop.add(spawner);
    loop.startAsync();
    loop.restartAsync();
    playSeconds(2);
    assertThat(calls).containsExactly("wave");
  }
}
