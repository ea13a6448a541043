package io.gameloop.benchmarks.report;

import static io.gameloop.benchmarks.run.Unit.BYTES;

import io.gameloop.benchmarks.run.Row;
import io.gameloop.benchmarks.run.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One line of the table: a piece of work against at most one peer, over all rounds. */
final class Line {
  final String group;
  final Row row;

  /** Empty if the figure stands alone. */
  final String against;

  private final List<Double> ours = new ArrayList<>();
  private final List<Double> judged = new ArrayList<>();

  Line(String group, Row row, String against) {
    this.group = group;
    this.row = row;
    this.against = against;
  }

  /** Adds a round: our figure, and its ratio to the peer's or else the figure again. */
  void add(double figure, double value) {
    ours.add(figure);
    judged.add(value);
  }

  Interval interval() {
    double[] samples = unbox(judged);
    if (row.unit() == BYTES) {
      return Interval.ofCounts(samples);
    }
    return against.isEmpty() ? Interval.ofMean(samples) : Interval.ofRatios(samples);
  }

  Optional<Verdict> verdict() {
    return row.goal().map(goal -> Verdict.of(goal, interval()));
  }

  String goal() {
    return row.goal().map(goal -> (goal.upper() ? "<= " : ">= ") + format(goal.limit())).orElse("");
  }

  String figure() {
    return against.isEmpty()
        ? format(interval().middle())
        : row.unit().format(Interval.ofCounts(unbox(ours)).middle());
  }

  String ratio() {
    return against.isEmpty() ? "" : format(interval().middle());
  }

  String range() {
    Interval interval = interval();
    if (!Double.isFinite(interval.high()) || interval.low() == interval.high()) {
      return "";
    }
    return format(interval.low()) + " to " + format(interval.high());
  }

  private String format(double value) {
    if (!Double.isFinite(value)) {
      return "n/a";
    }
    if (against.isEmpty()) {
      return row.unit().format(value);
    }
    return value > 0 && value < 0.001 ? "<0.001x" : Unit.round(value) + "x";
  }

  private static double[] unbox(List<Double> values) {
    return values.stream().mapToDouble(Double::doubleValue).toArray();
  }
}
