package io.gameloop.benchmarks.scheduling;

import static io.gameloop.benchmarks.run.Checks.expect;

import io.gameloop.IGameTickable;
import io.gameloop.ManualScope;
import io.gameloop.benchmarks.run.Loops;
import io.gameloop.coroutine.Routine;
import io.gameloop.runtime.GameLoop;
import java.time.Duration;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A frame in which a tick gives each of 2,000 players a turn, and none has anything due. */
@State(Scope.Thread)
public class ManualScopesBenchmark {
  private static final int PLAYERS = 2_000;

  /** Frames run back to back here, so game time passes thousands of times faster than real time. */
  private static final Duration NOT_IN_THIS_RUN = Duration.ofDays(3_650);

  private final GameLoop loop = Loops.playing();
  private final ManualScope[] players = new ManualScope[PLAYERS];
  private long fired;

  @Setup
  public void open() {
    for (int i = 0; i < PLAYERS; i++) {
      players[i] = loop.openManualScope("player " + i);
      players[i].every(NOT_IN_THIS_RUN, () -> fired++);
      players[i].startCoroutine(Routine.delay(NOT_IN_THIS_RUN));
    }
    loop.add((IGameTickable) deltaTime -> takeTurns());
  }

  private void takeTurns() {
    for (ManualScope player : players) {
      player.runDue();
    }
  }

  @TearDown
  public void check() {
    expect("Timers fired while nothing was due", fired, 0);
    for (ManualScope player : players) {
      player.once(Duration.ofMillis(1), () -> fired++);
    }
    frame();
    expect("Timers fired once each player had one due", fired, PLAYERS);
  }

  @Benchmark
  @OperationsPerInvocation(PLAYERS)
  public void frame() {
    loop.frame(Loops.FRAME_NANOS);
  }
}
