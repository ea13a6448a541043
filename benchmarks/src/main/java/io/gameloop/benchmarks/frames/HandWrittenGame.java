package io.gameloop.benchmarks.frames;

import io.gameloop.benchmarks.run.Loops;

/** The calls of {@link WholeGame} from a hand-written loop, with no channels, pause or rules. */
final class HandWrittenGame implements Engine {
  private final Trace trace = new Trace();
  private final PhasedSystem[] systems = PhasedSystem.all(trace);
  private final int[] framesWaited = new int[2 * WholeGame.PERIODS];
  private long accumulator;

  @Override
  public void frame() {
    for (PhasedSystem system : systems) {
      system.earlyTick(Loops.FRAME_SECONDS);
    }
    accumulator += Loops.FRAME_NANOS;
    for (; accumulator >= Loops.FRAME_NANOS; accumulator -= Loops.FRAME_NANOS) {
      for (PhasedSystem system : systems) {
        system.fixedTick(Loops.FRAME_SECONDS);
      }
    }
    for (PhasedSystem system : systems) {
      system.tick(Loops.FRAME_SECONDS);
    }
    trace.count();
    for (int i = 0; i < framesWaited.length; i++) {
      if (++framesWaited[i] > i / 2) {
        framesWaited[i] = 0;
        trace.count();
      }
    }
    for (PhasedSystem system : systems) {
      system.lateTick(Loops.FRAME_SECONDS);
    }
    float alpha = (float) accumulator / Loops.FRAME_NANOS;
    for (PhasedSystem system : systems) {
      system.render(alpha);
    }
  }

  @Override
  public long result() {
    return trace.digest();
  }
}
