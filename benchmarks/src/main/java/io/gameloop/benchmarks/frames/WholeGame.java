package io.gameloop.benchmarks.frames;

import static io.gameloop.GameLoopChannels.DEFAULT;
import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static io.gameloop.GameLoopChannels.UI;

import io.gameloop.IGameAsyncTickable;
import io.gameloop.Registration;
import io.gameloop.benchmarks.run.Loops;
import io.gameloop.coroutine.Routine;
import io.gameloop.runtime.GameLoop;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * A game that uses the whole frame: 32 systems in every phase, over three channels and ordered by
 * rules, an async tick, and timers and coroutines that come due every 1 to 8 frames.
 */
final class WholeGame implements Engine {
  static final int PERIODS = 8;
  private static final List<String> CHANNELS = List.of(DEFAULT, GAMEPLAY, UI);

  private final GameLoop loop = Loops.idle();
  private final Trace trace = new Trace();

  WholeGame() {
    PhasedSystem[] systems = PhasedSystem.all(trace);
    // Added backwards, so that only the rules put them in order.
    for (int i = systems.length - 1; i >= 0; i--) {
      Registration registration = loop.register(systems[i]).channel(CHANNELS.get(i % 3));
      (i == 0 ? registration : registration.after(systems[i - 1].getClass())).add();
    }
    CompletableFuture<?> done = CompletableFuture.completedFuture(null);
    loop.add(
        (IGameAsyncTickable)
            delta -> {
              trace.count();
              return done;
            });
    Loops.start(loop);
    for (int frames = 1; frames <= PERIODS; frames++) {
      Duration period = Duration.ofNanos(frames * Loops.FRAME_NANOS);
      Routine round = Routine.sequence(Routine.delay(period), Routine.action(trace::count));
      loop.every(period, trace::count, CHANNELS.get(frames % 3));
      loop.startCoroutine(round.loop(), CHANNELS.get(frames % 3));
    }
  }

  @Override
  public void frame() {
    loop.frame(Loops.FRAME_NANOS);
  }

  @Override
  public long result() {
    return trace.digest();
  }
}
