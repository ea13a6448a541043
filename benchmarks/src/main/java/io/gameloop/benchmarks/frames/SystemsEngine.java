package io.gameloop.benchmarks.frames;

import java.util.List;

/** An engine whose result is what its systems have added up. */
abstract class SystemsEngine<T extends SystemsEngine.Totalled> implements Engine {
  interface Totalled {
    long total();
  }

  final List<T> systems;

  SystemsEngine(List<T> systems) {
    this.systems = systems;
  }

  @Override
  public final long result() {
    long digest = 0;
    for (T system : systems) {
      digest = digest * 31 + system.total();
    }
    return digest;
  }
}
