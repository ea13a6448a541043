package io.gameloop.benchmarks.report;

import static io.gameloop.benchmarks.run.Unit.BYTES;
import static io.gameloop.benchmarks.run.Unit.NANOS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gameloop.benchmarks.run.Effort;
import io.gameloop.benchmarks.run.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
  @TempDir Path directory;

  @Test
  void ratiosArePairedWithinEachRound() throws IOException {
    Report report = new Report("a machine", Effort.FULL);
    for (double speed : new double[] {100, 300, 200}) {
      report.add(
          "group",
          List.of(
              Row.of("work", NANOS, speed).against("slow, fast", 2 * speed, speed / 4).atMost(1)));
    }
    assertThat(saved(report))
        .contains(
            "group|work|slow|200 ns|0.5x||<= 1x|met", "group|work|fast|200 ns|4x||<= 1x|missed");
    assertThat(report.fullTable()).contains("1 met, 1 missed, 0 undecided", "a machine");
  }

  @Test
  void oneRoundDecidesBytesButNotTimes() throws IOException {
    Report report = new Report("a machine", Effort.FULL);
    report.add(
        "group",
        List.of(
            Row.of("time", NANOS, 1).atMost(100),
            Row.of("some", BYTES, 0.25).atMost(0),
            Row.of("none", BYTES, 0).against("none", 0).atMost(3)));
    assertThat(saved(report))
        .contains(
            "group|time||1 ns|||<= 100 ns|undecided",
            "group|some||0.25 B|||<= 0 B|missed",
            "group|none|none|0 B|1x||<= 3x|met");
  }

  @Test
  void shortTableAndChartShowOnlyHeadlines() throws IOException {
    Report report = new Report("a machine", Effort.FULL);
    report.add(
        "group",
        List.of(
            Row.of("work", NANOS, 1).against("peer", 2).headline("a < b & c"),
            Row.of("detail", NANOS, 1).against("peer", 2)));
    report.write(directory, "run");
    assertThat(directory.resolve("run-short.md"))
        .content()
        .contains("a < b & c")
        .doesNotContain("detail");
    assertThat(directory.resolve("run.svg"))
        .content()
        .contains("a &lt; b &amp; c", "0.5x")
        .doesNotContain("detail");
  }

  @Test
  void comparisonListsAGoalThatWasMetAndThenMissed() throws IOException {
    Comparison comparison = new Comparison(run("first", 0.5, 0.5, 0.5), run("second", 2, 2, 2));
    assertThat(comparison.agrees()).isFalse();
    assertThat(comparison.render()).contains("work", "met at 0.5x", "missed at 2x", "1 disagree");
  }

  @Test
  void undecidedGoalDisagreesWithNothing() throws IOException {
    Path met = run("met", 0.5, 0.5, 0.5);
    Comparison comparison = new Comparison(met, run("noisy", 0.9, 2, 3));
    assertThat(comparison.agrees()).isTrue();
    assertThat(comparison.render()).contains("one run only: 1");
    assertThat(new Comparison(met, met).render()).contains("both runs: 1, of which 0 disagree");
  }

  @Test
  void comparisonRefusesOtherFiles() throws IOException {
    Path run = run("run", 1);
    assertThatThrownBy(() -> new Comparison(run, directory.resolve("run.md")))
        .hasMessageContaining("run.md is not the .tsv file");
    assertThatThrownBy(() -> new Comparison(run, directory.resolve("gone.tsv")))
        .hasMessageContaining("There is no file");
  }

  @Test
  void processorIsNamedWithItsFamily() {
    assertThat(
            Machine.processor(
                List.of("cpu family\t: 26", "model name\t: AMD EPYC", "model\t\t: 2", "")))
        .isEqualTo("AMD EPYC (family 26, model 2)");
  }

  private Path run(String name, double... ratios) throws IOException {
    Report report = new Report("a machine", Effort.FULL);
    for (double ratio : ratios) {
      report.add("group", List.of(Row.of("work", NANOS, ratio).against("peer", 1).atMost(1)));
    }
    report.write(directory, name);
    return directory.resolve(name + ".tsv");
  }

  private List<String> saved(Report report) throws IOException {
    report.write(directory, "run");
    return Files.readAllLines(directory.resolve("run.tsv")).stream()
        .map(line -> line.replace('\t', '|'))
        .toList();
  }
}
