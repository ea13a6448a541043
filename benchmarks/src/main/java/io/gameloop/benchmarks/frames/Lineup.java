package io.gameloop.benchmarks.frames;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;

/** Which systems a frame runs, and in what order. */
public enum Lineup {
  DISTINCT(64, 64),
  GROUPED(10_000, 8),
  SHUFFLED(10_000, 8),
  UNIFORM(10_000, 1),
  FEW(48, 48),
  /** Too many classes for the JIT to inline, in runs so long that the calls are easy to predict. */
  PREDICTABLE(48, 3),
  BUSY(64, 64);

  private final int systems;
  private final int classes;

  Lineup(int systems, int classes) {
    this.systems = systems;
    this.classes = classes;
  }

  /** Makes the systems from an engine's two families of classes. */
  <T> List<T> build(IntFunction<T> trivial, IntFunction<T> busy) {
    List<Integer> numbers = new ArrayList<>();
    for (int i = 0; i < systems; i++) {
      numbers.add(i * classes / systems);
    }
    if (this == SHUFFLED) {
      Collections.shuffle(numbers, new Random(1));
    }
    return numbers.stream().map((this == BUSY ? busy : trivial)::apply).toList();
  }
}
