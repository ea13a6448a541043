package io.gameloop.benchmarks.frames;

import io.gameloop.benchmarks.run.Loops;
import io.gameloop.runtime.GameLoop;

/** Whole frames of a {@link GameLoop}, over the same classes as the plain loop. */
final class GameLoopEngine extends SystemsEngine<PlainEngine.Base> {
  private final GameLoop loop = Loops.idle();

  GameLoopEngine(Lineup lineup) {
    super(lineup.build(PlainSystems::newTrivial, PlainSystems::newBusy));
    systems.forEach(loop::add);
    Loops.start(loop);
  }

  @Override
  public void frame() {
    loop.frame(Loops.FRAME_NANOS);
  }
}
