package io.gameloop.examples.balls;

import static io.gameloop.GameLoopChannels.GAMEPLAY;

import io.gameloop.GameSystem;
import io.gameloop.IGameCommandHandler;
import io.gameloop.IGameManager;
import io.gameloop.IGamePausedListener;
import io.gameloop.IGameResumedListener;
import io.gameloop.IGameSaveable;
import io.gameloop.IGameStartedListener;
import io.gameloop.IGameStoppedListener;
import io.gameloop.TimerHandle;
import io.gameloop.Transition;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Stops the game after 30 seconds of Gameplay's time. */
@Singleton
@GameSystem(channel = GAMEPLAY)
public final class RoundTimer
    implements IGameStartedListener,
        IGamePausedListener,
        IGameResumedListener,
        IGameStoppedListener,
        IGameCommandHandler<RoundTimer.TimeUp>,
        IGameSaveable<RoundTimer.State> {
  /** The command that ends a round. A save can hold a timer with a command, but not a lambda. */
  public record TimeUp() {}

  /** What a save holds. The handle comes back tied to the restored timer. */
  public record State(@Nullable TimerHandle end) {}

  public static final int ROUND_SECONDS = 30;

  private final IGameManager game;
  private final Trace trace;
  private @Nullable TimerHandle end;

  @Inject
  public RoundTimer(IGameManager game, Trace trace) {
    this.game = game;
    this.trace = trace;
  }

  @Override
  public void onStartGame(Transition transition) {
    trace.add("RoundTimer.onStartGame");
    end = transition.scope().sendAfter(Duration.ofSeconds(ROUND_SECONDS), new TimeUp());
  }

  @Override
  public Class<TimeUp> getCommandType() {
    return TimeUp.class;
  }

  @Override
  public void handle(TimeUp command) {
    game.stopAsync();
  }

  // A paused channel halts its timers, so these three have nothing to do but show in the trace.

  @Override
  public void onPauseGame(Transition transition) {
    trace.add("RoundTimer.onPauseGame");
  }

  @Override
  public void onResumeGame(Transition transition) {
    trace.add("RoundTimer.onResumeGame");
  }

  @Override
  public void onStopGame(Transition transition) {
    trace.add("RoundTimer.onStopGame");
  }

  float remainingSeconds() {
    return end == null ? ROUND_SECONDS : end.remaining().toMillis() / 1000f;
  }

  @Override
  public String getSaveKey() {
    return "round";
  }

  @Override
  public Class<State> getSaveType() {
    return State.class;
  }

  @Override
  public State save() {
    return new State(end);
  }

  @Override
  public void restore(State state) {
    end = state.end();
  }
}
