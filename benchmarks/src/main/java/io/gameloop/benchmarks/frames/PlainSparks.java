package io.gameloop.benchmarks.frames;

import java.util.ArrayList;
import java.util.List;

/** Sparks in a list that is compacted as it is walked. */
final class PlainSparks extends Sparks {
  private static final class Spark {
    int age;
  }

  private final List<Spark> sparks = new ArrayList<>();

  @Override
  public void frame() {
    for (int i = 0; i < BORN_EACH_FRAME; i++) {
      sparks.add(new Spark());
    }
    sparks.removeIf(spark -> burn(++spark.age));
  }
}
