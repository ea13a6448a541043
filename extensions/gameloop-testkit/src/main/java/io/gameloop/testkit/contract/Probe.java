package io.gameloop.testkit.contract;

import io.gameloop.GameLoopChannels;
import io.gameloop.GameLoopPriority;
import io.gameloop.GameState;
import io.gameloop.GameSystem;
import io.gameloop.IGameClosingListener;
import io.gameloop.Transition;
import io.gameloop.coroutine.Routine;
import io.gameloop.testkit.RecordingElement;
import java.util.function.Consumer;

/** The suite's system. Its subclasses differ only in their names and annotations. */
class Probe extends RecordingElement implements Blueprint.Named, AutoCloseable {
  private final String name;
  private final Journal journal;
  volatile Consumer<Transition> whenStarted = transition -> {};
  volatile Consumer<Float> whenTicked = deltaTime -> {};

  Probe(String name, Journal journal) {
    super(name, journal::add);
    this.name = name;
    this.journal = journal;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public void onStartGame(Transition transition) {
    super.onStartGame(transition);
    whenStarted.accept(transition);
  }

  @Override
  public void tick(float deltaTime) {
    super.tick(deltaTime);
    whenTicked.accept(deltaTime);
  }

  /** Writes an entry of this system's to the journal. */
  final void note(String what) {
    journal.add(name + "." + what);
  }

  /** The container's own destruction of it. */
  @Override
  public void close() {
    note("close");
  }

  static final class Alpha extends Probe {
    Alpha(String name, Journal journal) {
      super(name, journal);
    }
  }

  static final class Beta extends Probe {
    Beta(String name, Journal journal) {
      super(name, journal);
    }
  }

  @GameSystem(
      channel = GameLoopChannels.GAMEPLAY,
      priority = GameLoopPriority.HIGH,
      after = Alpha.class)
  static final class Ruled extends Probe {
    Ruled(String name, Journal journal) {
      super(name, journal);
    }
  }

  @GameSystem(autoRegister = false)
  static final class OptedOut extends Probe {
    OptedOut(String name, Journal journal) {
      super(name, journal);
    }
  }

  @GameSystem(priority = GameLoopPriority.HIGH)
  static final class Early extends Probe {
    Early(String name, Journal journal) {
      super(name, journal);
    }
  }

  @GameSystem(states = GameState.PAUSE)
  static final class InPause extends Probe {
    InPause(String name, Journal journal) {
      super(name, journal);
    }
  }

  @GameSystem(subStates = {"Boss", "BossDying"})
  static final class InBossFight extends Probe {
    InBossFight(String name, Journal journal) {
      super(name, journal);
    }
  }

  /** Holds up the close for three frames. */
  static final class Countdown extends Probe implements IGameClosingListener {
    Countdown(String name, Journal journal) {
      super(name, journal);
    }

    @Override
    public void onClosing(Transition transition) {
      note("onClosing");
      transition.waitFor(
          Routine.sequence(Routine.frames(3), Routine.action(() -> note("countedDown"))));
    }
  }
}
