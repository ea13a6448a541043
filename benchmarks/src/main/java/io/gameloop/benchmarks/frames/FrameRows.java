package io.gameloop.benchmarks.frames;

import static io.gameloop.benchmarks.frames.Contender.ARTEMIS;
import static io.gameloop.benchmarks.frames.Contender.ASHLEY;
import static io.gameloop.benchmarks.frames.Contender.GAMELOOP;
import static io.gameloop.benchmarks.frames.Contender.JME;
import static io.gameloop.benchmarks.frames.Contender.PLAIN;
import static io.gameloop.benchmarks.run.Unit.BYTES;
import static io.gameloop.benchmarks.run.Unit.NANOS;

import io.gameloop.benchmarks.run.Figures;
import io.gameloop.benchmarks.run.Lab;
import io.gameloop.benchmarks.run.Row;
import io.gameloop.benchmarks.run.Samples;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The table's rows about frames. */
public final class FrameRows {
  private FrameRows() {}

  public static List<Row> dispatch(Lab lab) {
    Figures figures = lab.jmh(DispatchBenchmark.class);
    List<Row> rows = new ArrayList<>();
    for (Lineup lineup : Lineup.values()) {
      ToDoubleFunction<Contender> nanos = engine -> figures.get("frame " + engine + " " + lineup);
      rows.addAll(
          switch (lineup) {
            case DISTINCT -> withGoals("64 systems of 64 classes", nanos, 0.5);
            case GROUPED -> withGoals("10,000 elements of 8 classes, grouped", nanos, 0.5);
            case SHUFFLED -> withGoals("10,000 elements of 8 classes, shuffled", nanos, 0.8);
            case UNIFORM -> withGoals("10,000 elements of one class", nanos, 1.2);
            case MANY_CLASSES -> List.of(againstAll("128 systems of 128 classes", nanos));
            case BUSY -> List.of(againstAll("64 systems that each move 256 particles", nanos));
          });
    }
    return rows;
  }

  public static List<Row> game(Lab lab) {
    Figures whole = lab.jmh(WholeFrameBenchmark.class);
    Figures spawns = lab.jmh(SpawnBenchmark.class);
    Figures allocation = lab.probe(AllocationProbe.class, "game");
    return List.of(
        Row.of("Whole frame: all phases, 3 channels, rules", NANOS, whole.get("gameLoop"))
            .against("hand-written loop", whole.get("handWritten")),
        Row.of("Allocated by 10,000 such frames, warm", BYTES, allocation.get("bytes")).atMost(0),
        Row.of("Frame at 2,000 spawns and removals a second", NANOS, spawns.get("frame GAMELOOP"))
            .against(
                "plain loop, Ashley, artemis-odb",
                Stream.of(PLAIN, ASHLEY, ARTEMIS)
                    .mapToDouble(engine -> spawns.get("frame " + engine))
                    .toArray()),
        againstAll(
            "64 systems, paced at 60 Hz",
            engine -> lab.probe(PacedFrameProbe.class, engine.name()).get("frame")));
  }

  public static List<Row> cold(Lab lab) {
    Figures medians = new Figures();
    for (Contender engine : Contender.values()) {
      Samples setUp = new Samples();
      Samples frames = new Samples();
      for (int jvm = lab.effort().scale(3); jvm > 0; jvm--) {
        Figures figures = lab.probe(ColdStartProbe.class, engine.name());
        setUp.add(figures.get("set-up"));
        frames.add(figures.get("frames"));
      }
      medians.put("set-up " + engine, setUp.median());
      medians.put("frames " + engine, frames.median());
    }
    return List.of(
        againstAll("Cold JVM: set-up of 64 systems", engine -> medians.get("set-up " + engine)),
        againstAll("Cold JVM: their first 600 frames", engine -> medians.get("frames " + engine)));
  }

  private static List<Row> withGoals(String work, ToDoubleFunction<Contender> nanos, double goal) {
    Row ours = Row.of(work, NANOS, nanos.applyAsDouble(GAMELOOP));
    double[] peers = Stream.of(ASHLEY, ARTEMIS, JME).mapToDouble(nanos).toArray();
    return List.of(
        ours.against("plain loop", nanos.applyAsDouble(PLAIN)).atMost(goal),
        ours.against("Ashley, artemis-odb, jME", peers).atMost(1));
  }

  private static Row againstAll(String work, ToDoubleFunction<Contender> nanos) {
    return Row.of(work, NANOS, nanos.applyAsDouble(GAMELOOP))
        .against(
            "plain loop, Ashley, artemis-odb, jME",
            Stream.of(PLAIN, ASHLEY, ARTEMIS, JME).mapToDouble(nanos).toArray());
  }
}
