package io.gameloop.benchmarks.report;

import static java.util.stream.Collectors.joining;

import io.gameloop.benchmarks.run.Effort;
import io.gameloop.benchmarks.run.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Gathers the rounds of a run on one JDK, and writes them out. */
public final class Report {
  static final List<String> COLUMNS =
      List.of("Group", "Work", "Against", "GameLoop", "Ratio", "Interval", "Goal", "Verdict");

  private final String platform;
  private final Effort effort;
  private final Map<List<String>, Line> lines = new LinkedHashMap<>();

  /** The platform names the machine and the JDK. */
  public Report(String platform, Effort effort) {
    this.platform = platform;
    this.effort = effort;
  }

  /** Adds one round of a group. */
  public void add(String group, List<Row> rows) {
    for (Row row : rows) {
      if (row.peers().isEmpty()) {
        line(group, row, "").add(row.ours(), row.ours());
      }
      for (Row.Peer peer : row.peers()) {
        // Two sides that both allocate nothing are even.
        double ratio = row.ours() == 0 && peer.figure() == 0 ? 1 : row.ours() / peer.figure();
        line(group, row, peer.name()).add(row.ours(), ratio);
      }
    }
  }

  /** Writes the full table, the short table, the chart, and the file that a comparison reads. */
  public void write(Path directory, String name) throws IOException {
    Files.createDirectories(directory);
    List<Line> headlines =
        lines.values().stream().filter(line -> !line.row.headline().isEmpty()).toList();
    Files.writeString(directory.resolve(name + ".md"), fullTable());
    Files.writeString(directory.resolve(name + "-short.md"), shortTable(headlines));
    Files.writeString(directory.resolve(name + ".svg"), Chart.draw(headlines, platform));
    List<String> saved = new ArrayList<>(List.of(String.join("\t", COLUMNS)));
    lines.values().forEach(line -> saved.add(String.join("\t", cells(line))));
    saved.add("# " + conditions());
    Files.write(directory.resolve(name + ".tsv"), saved);
  }

  public String fullTable() {
    String table = Markdown.table(COLUMNS, lines.values().stream().map(this::cells).toList());
    String goals =
        effort == Effort.SMOKE
            ? "Every benchmark ran and did its work."
            : Stream.of(Verdict.values())
                .map(verdict -> count(verdict) + " " + verdict)
                .collect(joining(", ", "Goals: ", "."));
    return table + "\n" + goals + "\n" + conditions() + "\n";
  }

  private String shortTable(List<Line> headlines) {
    List<List<String>> body = new ArrayList<>();
    for (Line line : headlines) {
      List<String> cells = new ArrayList<>(cells(line).subList(1, COLUMNS.size()));
      cells.set(0, line.row.headline());
      body.add(cells);
    }
    return Markdown.table(COLUMNS.subList(1, COLUMNS.size()), body) + "\n" + conditions() + "\n";
  }

  private Line line(String group, Row row, String against) {
    return lines.computeIfAbsent(
        List.of(group, row.work(), against), key -> new Line(group, row, against));
  }

  private List<String> cells(Line line) {
    String verdict = effort == Effort.SMOKE ? "" : line.verdict().map(Verdict::toString).orElse("");
    return List.of(
        line.group,
        line.row.work(),
        line.against,
        line.figure(),
        line.ratio(),
        line.range(),
        line.goal(),
        verdict);
  }

  private long count(Verdict verdict) {
    return lines.values().stream()
        .filter(line -> line.verdict().equals(Optional.of(verdict)))
        .count();
  }

  private String conditions() {
    return effort == Effort.SMOKE
        ? platform + ". Smoke pass: the figures mean nothing."
        : platform
            + ". Effort: "
            + effort
            + ", with 99% intervals over "
            + effort.rounds()
            + " rounds of fresh JVMs.";
  }
}
