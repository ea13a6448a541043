package io.gameloop.benchmarks.run;

import static io.gameloop.benchmarks.run.Checks.expect;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What one round measured of one piece of work. A goal is about the ratio of our figure to each
 * peer's, or about the figure itself where there is no peer.
 *
 * @param headline its name in the short table, or empty if it is not shown there
 */
public record Row(
    String work, Unit unit, double ours, List<Peer> peers, Optional<Goal> goal, String headline) {
  /** What our figure is divided by. */
  public record Peer(String name, double figure) {}

  /** Starts a row with GameLoop's figure. */
  public static Row of(String work, Unit unit, double ours) {
    return new Row(work, unit, ours, List.of(), Optional.empty(), "");
  }

  /** Several peers are named with a comma and a space between, and each gets a line of its own. */
  public Row against(String names, double... theirs) {
    String[] each = theirs.length == 1 ? new String[] {names} : names.split(", ", -1);
    expect("Figures for " + names, theirs.length, each.length);
    List<Peer> all =
        IntStream.range(0, each.length).mapToObj(i -> new Peer(each[i], theirs[i])).toList();
    return new Row(work, unit, ours, all, goal, headline);
  }

  public Row atMost(double limit) {
    return new Row(work, unit, ours, peers, Optional.of(new Goal(limit, true)), headline);
  }

  public Row atLeast(double limit) {
    return new Row(work, unit, ours, peers, Optional.of(new Goal(limit, false)), headline);
  }

  /** Also shows this row in the short table and the chart, under a name that stands alone. */
  public Row headline(String name) {
    return new Row(work, unit, ours, peers, goal, name);
  }
}
