package io.gameloop.benchmarks.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the goals that one saved run met and another missed. */
public final class Comparison {
  private static final int RATIO = Report.COLUMNS.indexOf("Ratio");
  private static final int INTERVAL = Report.COLUMNS.indexOf("Interval");
  private static final int FIGURE = Report.COLUMNS.indexOf("GameLoop");
  private static final int GOAL = Report.COLUMNS.indexOf("Goal");
  private static final int VERDICT = Report.COLUMNS.indexOf("Verdict");

  private final List<List<String>> disagreements = new ArrayList<>();
  private int inBoth;
  private int inOne;

  public Comparison(Path first, Path second) throws IOException {
    Map<List<String>, List<String>> before = decided(first);
    Map<List<String>, List<String>> after = decided(second);
    for (Map.Entry<List<String>, List<String>> entry : before.entrySet()) {
      List<String> other = after.get(entry.getKey());
      if (other != null) {
        inBoth++;
        if (!other.get(VERDICT).equals(entry.getValue().get(VERDICT))) {
          List<String> cells = new ArrayList<>(entry.getKey());
          cells.add(result(entry.getValue()));
          cells.add(result(other));
          disagreements.add(cells);
        }
      }
    }
    inOne = before.size() + after.size() - 2 * inBoth;
  }

  public boolean agrees() {
    return disagreements.isEmpty();
  }

  public String render() {
    String table =
        agrees()
            ? ""
            : Markdown.table(
                    List.of("Group", "Work", "Against", "Goal", "First", "Second"), disagreements)
                + "\n";
    return table
        + "Goals decided in both runs: %d, of which %d disagree. Decided in one run only: %d."
            .formatted(inBoth, disagreements.size(), inOne);
  }

  private static String result(List<String> cells) {
    String value = cells.get(cells.get(RATIO).isEmpty() ? FIGURE : RATIO);
    String range = cells.get(INTERVAL);
    return cells.get(VERDICT) + " at " + value + (range.isEmpty() ? "" : " (" + range + ")");
  }

  /** The decided lines of a file, by their group, work, peer and goal. */
  private static Map<List<String>, List<String>> decided(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new IllegalArgumentException("There is no file " + file + ".");
    }
    List<List<String>> lines =
        Files.readAllLines(file).stream()
            .filter(line -> !line.startsWith("#"))
            .map(line -> List.of(line.split("\t", -1)))
            .toList();
    if (lines.indexOf(Report.COLUMNS) != 0
        || lines.stream().anyMatch(cells -> cells.size() != Report.COLUMNS.size())) {
      throw new IllegalArgumentException(file + " is not the .tsv file that a run saves.");
    }
    Map<List<String>, List<String>> decided = new LinkedHashMap<>();
    for (List<String> cells : lines) {
      if (List.of(Verdict.MET.toString(), Verdict.MISSED.toString()).contains(cells.get(VERDICT))) {
        decided.put(List.of(cells.get(0), cells.get(1), cells.get(2), cells.get(GOAL)), cells);
      }
    }
    return decided;
  }
}
