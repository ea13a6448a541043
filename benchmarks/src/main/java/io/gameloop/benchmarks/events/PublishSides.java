package io.gameloop.benchmarks.events;

import static io.gameloop.benchmarks.run.Checks.expect;

import io.gameloop.benchmarks.run.Side;
import io.gameloop.benchmarks.run.Sides;
import java.util.List;
import java.util.stream.IntStream;

/** One event, published to listeners of its class. A side is a {@link Bus} and their number. */
public final class PublishSides implements Sides {
  private long published;

  @Override
  public Side build(String name) {
    String[] words = name.split(" ", -1);
    List<Score> scores =
        IntStream.range(0, Integer.parseInt(words[1])).mapToObj(Score::create).toList();
    Runnable batch = Bus.valueOf(words[0]).publisher(scores);
    return new Side(
        Bus.BATCH,
        () -> {
          batch.run();
          published += Bus.BATCH;
        },
        () ->
            scores.forEach(
                score -> expect("Events that a listener heard", score.total, published)));
  }
}
