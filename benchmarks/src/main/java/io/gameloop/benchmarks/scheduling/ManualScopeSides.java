package io.gameloop.benchmarks.scheduling;

import static io.gameloop.benchmarks.run.Checks.expect;

import io.gameloop.IGameTickable;
import io.gameloop.ManualScope;
import io.gameloop.benchmarks.run.Loops;
import io.gameloop.benchmarks.run.Side;
import io.gameloop.benchmarks.run.Sides;
import io.gameloop.coroutine.Routine;
import io.gameloop.runtime.GameLoop;
import java.time.Duration;

/** A frame in which a tick gives each of so many players a turn, and none has anything due. */
public final class ManualScopeSides implements Sides {
  /** Frames run back to back here, so game time passes thousands of times faster than real time. */
  private static final Duration NOT_IN_THIS_RUN = Duration.ofDays(3_650);

  private long fired;

  @Override
  public Side build(String name) {
    GameLoop loop = Loops.playing();
    ManualScope[] players = new ManualScope[Integer.parseInt(name)];
    for (int i = 0; i < players.length; i++) {
      players[i] = loop.openManualScope("player " + i);
      players[i].every(NOT_IN_THIS_RUN, () -> fired++);
      players[i].startCoroutine(Routine.delay(NOT_IN_THIS_RUN));
    }
    loop.add(
        (IGameTickable)
            deltaTime -> {
              for (ManualScope player : players) {
                player.runDue();
              }
            });
    return new Side(
        players.length,
        () -> loop.frame(Loops.FRAME_NANOS),
        () -> {
          expect("Timers fired while nothing was due", fired, 0);
          for (ManualScope player : players) {
            player.once(Duration.ofMillis(1), () -> fired++);
          }
          loop.frame(Loops.FRAME_NANOS);
          expect("Timers fired once each player had one due", fired, players.length);
        });
  }
}
