package io.gameloop.benchmarks.events;

import static io.gameloop.benchmarks.run.Checks.expect;

import java.util.List;
import java.util.stream.IntStream;

/** Publishes on one bus, and checks that every listener has heard every event. */
final class Publisher {
  private final List<Score> scores;
  private final Runnable batch;
  private long published;

  Publisher(Bus bus, int listeners) {
    scores = IntStream.range(0, listeners).mapToObj(Score::create).toList();
    batch = bus.publisher(scores);
  }

  void publishBatch() {
    batch.run();
    published += Bus.BATCH;
  }

  void check() {
    scores.forEach(score -> expect("Events that a listener heard", score.total, published));
  }
}
