package io.gameloop.benchmarks.frames;

import io.gameloop.IGameEarlyTickable;
import io.gameloop.IGameFixedTickable;
import io.gameloop.IGameLateTickable;
import io.gameloop.IGameRenderable;
import io.gameloop.IGameTickable;
import java.util.stream.IntStream;

/** A system that takes part in every phase. */
abstract class PhasedSystem
    implements IGameEarlyTickable,
        IGameFixedTickable,
        IGameTickable,
        IGameLateTickable,
        IGameRenderable {
  Trace trace = new Trace();

  /** One system of each of 32 classes. */
  static PhasedSystem[] all(Trace trace) {
    PhasedSystem[] all =
        IntStream.range(0, 32).mapToObj(PhasedSystems::newPhased).toArray(PhasedSystem[]::new);
    for (PhasedSystem system : all) {
      system.trace = trace;
    }
    return all;
  }
}
