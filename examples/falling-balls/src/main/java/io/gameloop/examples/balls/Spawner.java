package io.gameloop.examples.balls;

import static io.gameloop.GameLoopChannels.GAMEPLAY;

import io.gameloop.GameState;
import io.gameloop.GameSystem;
import io.gameloop.IGameCommandHandler;
import io.gameloop.IGameFixedTickable;
import io.gameloop.IGameInitListener;
import io.gameloop.IGameLoop;
import io.gameloop.IGameSaveable;
import io.gameloop.IGameStartedListener;
import io.gameloop.Transition;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;

/** Drops a ball every 1.2 seconds of Gameplay's time, and one for each {@link DropBall}. */
@Singleton
@GameSystem(channel = GAMEPLAY)
public final class Spawner
    implements IGameInitListener,
        IGameStartedListener,
        IGameCommandHandler<Spawner.Command>,
        IGameFixedTickable,
        IGameSaveable<Spawner.State> {
  /** The commands that it takes. Since this is sealed, a save can name each of them. */
  public sealed interface Command permits DropBall, BallDue {}

  /** The timer's command. */
  record BallDue() implements Command {}

  /** What a save holds. With the random numbers' state, the same balls follow. */
  public record State(int requested, int spawned, long random) {}

  private final IGameLoop loop;
  private final Arena arena;
  private final SeededRandom random;
  private final Trace trace;
  private int requested;
  private int spawned;

  @Inject
  public Spawner(IGameLoop loop, Arena arena, SeededRandom random, Trace trace) {
    this.loop = loop;
    this.arena = arena;
    this.random = random;
    this.trace = trace;
  }

  @Override
  public void onInit(Transition transition) {
    trace.add("Spawner.onInit");
    requested = 0;
  }

  @Override
  public void onStartGame(Transition transition) {
    trace.add("Spawner.onStartGame");
    // This scope is in our channel and closes after our stop, so the timer needs no clean-up.
    transition.scope().sendEvery(Duration.ofMillis(1200), new BallDue());
  }

  @Override
  public Class<Command> getCommandType() {
    return Command.class;
  }

  @Override
  public void handle(Command command) {
    if (command instanceof BallDue) {
      spawn();
      return;
    }
    trace.add("Spawner.handle");
    // Commands arrive in a pause too, and those must not pile up for the resume.
    if (loop.getChannelState(GAMEPLAY) == GameState.PLAY) {
      requested++;
    }
  }

  @Override
  public void fixedTick(float fixedDeltaTime) {
    trace.add("Spawner.fixedTick", requested);
    if (requested > 0) {
      requested--;
      spawn();
    }
  }

  private void spawn() {
    Ball ball = new Ball(random);
    arena.balls().add(ball);
    spawned++;
    trace.add("Spawner.spawn", ball.x);
  }

  /** Returns the number of balls dropped in all rounds. */
  public int spawned() {
    return spawned;
  }

  @Override
  public String getSaveKey() {
    return "spawner";
  }

  @Override
  public Class<State> getSaveType() {
    return State.class;
  }

  @Override
  public State save() {
    return new State(requested, spawned, random.state());
  }

  @Override
  public void restore(State state) {
    requested = state.requested();
    spawned = state.spawned();
    random.setState(state.random());
  }
}
