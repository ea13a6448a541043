package io.gameloop.benchmarks.frames;

import static io.gameloop.benchmarks.run.Checks.expect;

import io.gameloop.benchmarks.run.Checks;
import io.gameloop.benchmarks.run.Loops;
import io.gameloop.benchmarks.run.Side;
import io.gameloop.benchmarks.run.Sides;
import io.gameloop.runtime.GameLoop;

/** Frames back to back. A side is a {@link Contender} and a {@link Lineup}, or an empty frame. */
public final class DispatchSides implements Sides {
  private long calls;
  private long elapsed;

  @Override
  public Side build(String name) {
    return switch (name) {
      case "empty" -> emptyFrame();
      case "clock" -> twoClockReadings();
      default -> systems(name.split(" ", -1));
    };
  }

  private Side systems(String[] words) {
    Contender contender = Contender.valueOf(words[0]);
    Lineup lineup = Lineup.valueOf(words[1]);
    Engine engine = contender.buildChecked(lineup);
    long atStart = engine.result();
    return new Side(
        () -> {
          engine.frame();
          calls++;
        },
        () -> {
          // A trivial system adds the same in each frame, so the timed frames can be checked as
          // well.
          if (lineup != Lineup.BUSY) {
            Engine reference = new PlainEngine(lineup);
            reference.frame();
            expect(
                "The timed result of " + contender + " on " + lineup,
                engine.result() - atStart,
                calls * reference.result());
          }
        });
  }

  private Side emptyFrame() {
    GameLoop loop = Loops.playing();
    return new Side(
        () -> {
          loop.frame(Loops.FRAME_NANOS);
          calls++;
        },
        () -> expect("Empty frames", loop.getFrameIndex(), calls));
  }

  private Side twoClockReadings() {
    long built = System.nanoTime();
    return new Side(
        () -> {
          long start = System.nanoTime();
          elapsed += System.nanoTime() - start;
        },
        () -> Checks.expectBetween("Time between readings", elapsed, 0, System.nanoTime() - built));
  }
}
