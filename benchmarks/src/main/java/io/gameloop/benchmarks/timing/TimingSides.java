package io.gameloop.benchmarks.timing;

import static io.gameloop.benchmarks.run.Checks.expect;

import io.gameloop.IGameTickable;
import io.gameloop.benchmarks.run.Loops;
import io.gameloop.benchmarks.run.Side;
import io.gameloop.benchmarks.run.Sides;
import io.gameloop.runtime.GameLoop;
import java.time.Duration;

/** A frame of 200 calls. A side is the kind of callback, and whether timing is "on" or "off". */
public final class TimingSides implements Sides {
  private static final int CALLS = 200;

  private long frames;
  private long calls;

  @Override
  public Side build(String name) {
    String[] words = name.split(" ", -1);
    boolean on = words[1].equals("on");
    GameLoop loop = Loops.playing();
    loop.setSystemTiming(on);
    for (int i = 0; i < CALLS; i++) {
      switch (words[0]) {
        case "system" -> loop.add((IGameTickable) deltaTime -> calls++);
        case "timer" -> loop.every(Duration.ofNanos(Loops.FRAME_NANOS), () -> calls++);
        case "listener" -> loop.subscribe(String.class, event -> calls++);
        default -> throw new IllegalArgumentException("There is no side " + name);
      }
    }
    if (words[0].equals("listener")) {
      loop.add((IGameTickable) deltaTime -> loop.publish("event"));
    }
    return new Side(
        CALLS,
        () -> {
          loop.frame(Loops.FRAME_NANOS);
          frames++;
        },
        () -> {
          expect("Calls of " + name, calls, frames * CALLS);
          expect(
              "Traces of the last frames of " + name,
              Math.min(1, loop.frameTraces(Math.max(0, frames - 1), frames).size()),
              on ? 1 : 0);
        });
  }
}
