package io.gameloop.model;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** Turns an operation's one number into its arguments. */
final class Dice {
  private final SplittableRandom random;

  Dice(int seed) {
    random = new SplittableRandom(seed);
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  boolean oneIn(int odds) {
    return below(odds) == 0;
  }

  <T> T among(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  <T> void withOneOf(List<T> choices, Consumer<T> use) {
    if (!choices.isEmpty()) {
      use.accept(among(choices));
    }
  }
}
