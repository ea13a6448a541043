package io.gameloop.benchmarks.frames;

import static io.gameloop.benchmarks.run.Unit.BYTES;
import static io.gameloop.benchmarks.run.Unit.NANOS;

import io.gameloop.benchmarks.run.Figures;
import io.gameloop.benchmarks.run.Lab;
import io.gameloop.benchmarks.run.Row;
import io.gameloop.benchmarks.run.Samples;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The table's rows about frames. */
public final class FrameRows {
  private FrameRows() {}

  public static List<Row> dispatch(Lab lab) {
    List<String> sides =
        new ArrayList<>(
            List.of(
                "empty",
                "clock",
                "ASHLEY FEW",
                "GAMELOOP FEW",
                "ASHLEY PREDICTABLE",
                "GAMELOOP BUSY",
                "PLAIN BUSY"));
    for (String lineup : List.of("DISTINCT", "GROUPED", "SHUFFLED", "UNIFORM")) {
      Stream.of("ARTEMIS", "PLAIN", "GAMELOOP", "ASHLEY", "JME")
          .forEach(engine -> sides.add(engine + " " + lineup));
    }
    Figures nanos = lab.alternate(DispatchSides.class, sides.toArray(String[]::new));
    Row distinct = Row.of("64 systems of 64 classes", NANOS, nanos.get("GAMELOOP DISTINCT"));
    Row few = Row.of("48 systems of 48 classes", NANOS, nanos.get("GAMELOOP FEW"));
    List<Row> rows = new ArrayList<>();
    rows.add(
        distinct
            .against("plain loop", nanos.get("PLAIN DISTINCT"))
            .atMost(0.35)
            .headline("A frame of 64 trivial systems"));
    rows.add(againstEngines(distinct, nanos, "DISTINCT"));
    rows.add(
        few.against("Ashley", nanos.get("ASHLEY FEW"))
            .atMost(0.6)
            .headline("A frame of 48 trivial systems"));
    rows.add(
        few.against("Ashley with predictable calls", nanos.get("ASHLEY PREDICTABLE"))
            .atMost(0.6)
            .headline("A frame of 48 trivial systems"));
    rows.addAll(elements("10,000 elements of 8 classes, grouped", nanos, "GROUPED", 0.5));
    rows.addAll(elements("10,000 elements of 8 classes, shuffled", nanos, "SHUFFLED", 0.8));
    rows.addAll(elements("10,000 elements of one class", nanos, "UNIFORM", 1.2));
    rows.add(
        Row.of("64 systems that each move 256 particles", NANOS, nanos.get("GAMELOOP BUSY"))
            .against("plain loop", nanos.get("PLAIN BUSY"))
            .headline("A frame of 64 systems that do real work"));
    rows.add(
        Row.of("An empty frame", NANOS, nanos.get("empty"))
            .against("two clock readings", nanos.get("clock")));
    return rows;
  }

  public static List<Row> game(Lab lab) {
    Figures nanos =
        lab.alternate(
            GameSides.class, "whole", "hand-written", "PLAIN", "GAMELOOP", "ARTEMIS", "ASHLEY");
    Figures paced = new Figures();
    for (String engine : lab.inTurn(List.of("GAMELOOP", "ASHLEY"))) {
      paced.put(engine, lab.probe(PacedFrameProbe.class, engine).get("frame"));
    }
    Row spawns =
        Row.of("Frame at 2,000 spawns and removals a second", NANOS, nanos.get("GAMELOOP"));
    return List.of(
        Row.of("Whole frame: all phases, 3 channels, rules", NANOS, nanos.get("whole"))
            .against("hand-written loop", nanos.get("hand-written"))
            .atMost(0.6)
            .headline("A whole game's frame"),
        Row.of("Allocated by such a frame", BYTES, nanos.get("whole bytes"))
            .atMost(0)
            .headline("Allocated by a whole game's frame"),
        spawns
            .against("artemis-odb", nanos.get("ARTEMIS"))
            .atMost(0.9)
            .headline("A frame at 2,000 spawns and removals a second"),
        spawns.against("plain list, Ashley", nanos.get("PLAIN"), nanos.get("ASHLEY")),
        Row.of("64 systems, paced at 60 Hz", NANOS, paced.get("GAMELOOP"))
            .against("Ashley", paced.get("ASHLEY")));
  }

  public static List<Row> cold(Lab lab) {
    Map<String, Samples> samples = new LinkedHashMap<>();
    for (int trial = lab.effort().scale(3); trial > 0; trial--) {
      for (String engine : lab.inTurn(List.of("PLAIN", "GAMELOOP", "ASHLEY"))) {
        Figures figures = lab.probe(ColdStartProbe.class, engine);
        for (String part : List.of("set-up", "frames")) {
          samples.computeIfAbsent(part + " " + engine, key -> new Samples()).add(figures.get(part));
        }
      }
    }
    Figures medians = new Figures();
    samples.forEach((name, trials) -> medians.put(name, trials.median()));
    Row setUp = Row.of("Cold JVM: set-up of 64 systems", NANOS, medians.get("set-up GAMELOOP"));
    Row frames = Row.of("Cold JVM: the first 600 frames", NANOS, medians.get("frames GAMELOOP"));
    return List.of(
        setUp.against("Ashley", medians.get("set-up ASHLEY")).atMost(1).headline(setUp.work()),
        setUp.against("plain loop", medians.get("set-up PLAIN")),
        frames.against("Ashley", medians.get("frames ASHLEY")).atMost(1).headline(frames.work()),
        frames.against("plain loop", medians.get("frames PLAIN")));
  }

  private static List<Row> elements(String work, Figures nanos, String lineup, double goal) {
    Row ours = Row.of(work, NANOS, nanos.get("GAMELOOP " + lineup));
    return List.of(
        ours.against("plain loop", nanos.get("PLAIN " + lineup)).atMost(goal),
        againstEngines(ours, nanos, lineup));
  }

  private static Row againstEngines(Row ours, Figures nanos, String lineup) {
    return ours.against(
            "Ashley, artemis-odb, jME",
            nanos.get("ASHLEY " + lineup),
            nanos.get("ARTEMIS " + lineup),
            nanos.get("JME " + lineup))
        .atMost(1);
  }
}
