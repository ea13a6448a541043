package io.gameloop.benchmarks.run;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoublePredicate;

/**
 * One line of the table, as measured on one JDK. A goal is about {@code judged}: the ratios of our
 * figure to each of the others, or the figure itself where nothing stands against it.
 */
public record Row(
    String work,
    Unit unit,
    String figure,
    String against,
    List<Double> judged,
    String goal,
    boolean met) {

  /** Starts a row with GameLoop's figure. */
  public static Row of(String work, Unit unit, double ours) {
    return new Row(work, unit, unit.format(ours), "", List.of(ours), "", true);
  }

  /** Shows this text in place of the bare figure. */
  public Row showing(String text) {
    return new Row(work, unit, text, against, judged, goal, met);
  }

  public Row against(String peers, double... theirs) {
    List<Double> ratios = Arrays.stream(theirs).mapToObj(peer -> judged.get(0) / peer).toList();
    return new Row(work, unit, figure, peers, ratios, goal, met);
  }

  public Row atMost(double limit) {
    return withGoal("<= ", limit, value -> value <= limit);
  }

  public Row atLeast(double limit) {
    return withGoal(">= ", limit, value -> value >= limit);
  }

  private Row withGoal(String relation, double limit, DoublePredicate test) {
    String text = relation + (against.isEmpty() ? unit.format(limit) : ratio(limit));
    return new Row(work, unit, figure, against, judged, text, judged.stream().allMatch(test::test));
  }

  String result() {
    return against.isEmpty()
        ? figure
        : judged.stream().map(Row::ratio).collect(joining(", ")) + " (" + figure + ")";
  }

  private static String ratio(double value) {
    if (!Double.isFinite(value)) {
      return "n/a";
    }
    return value > 0 && value < 0.001 ? "<0.001x" : Unit.round(value) + "x";
  }
}
