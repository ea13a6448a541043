package io.gameloop.benchmarks.run;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Lays rows out as one Markdown table that also reads well in a terminal, a column for each JDK.
 */
public final class Table {
  private final Effort effort;
  private final Set<Jdk> jdks = new LinkedHashSet<>();

  /** From a line's leading cells to its results. */
  private final Map<List<String>, List<String>> lines = new LinkedHashMap<>();

  private int goals;
  private int met;

  public Table(Effort effort) {
    this.effort = effort;
  }

  public void add(Jdk jdk, String group, List<Row> rows) {
    jdks.add(jdk);
    for (Row row : rows) {
      String verdict = "";
      if (!row.goal().isEmpty() && effort != Effort.SMOKE) {
        goals++;
        met += row.met() ? 1 : 0;
        verdict = row.met() ? " met" : " UNMET";
      }
      lines
          .computeIfAbsent(
              List.of(group, row.work(), row.against(), row.goal()), key -> new ArrayList<>())
          .add(row.result() + verdict);
    }
  }

  public String render() {
    List<String> header = new ArrayList<>(List.of("Group", "Work", "Against", "Goal"));
    jdks.forEach(jdk -> header.add("JDK " + jdk.version()));
    List<List<String>> cells = new ArrayList<>(List.of(header));
    lines.forEach(
        (leading, results) -> {
          List<String> line = new ArrayList<>(leading);
          line.addAll(results);
          cells.add(line);
        });
    int[] widths =
        IntStream.range(0, header.size())
            .map(i -> cells.stream().mapToInt(line -> line.get(i).length()).max().orElseThrow())
            .toArray();
    cells.add(1, IntStream.of(widths).mapToObj("-"::repeat).toList());

    StringBuilder text = new StringBuilder("\n");
    for (List<String> line : cells) {
      for (int i = 0; i < widths.length; i++) {
        text.append("| ")
            .append(line.get(i))
            .append(" ".repeat(widths[i] - line.get(i).length() + 1));
      }
      text.append("|\n");
    }
    return text + "\n" + summary() + "\n";
  }

  private String summary() {
    if (effort == Effort.SMOKE) {
      return "Smoke pass: every benchmark ran and did its work. The figures mean nothing.";
    }
    return "%d of %d goals met. Effort: %s. %s on %s, %d cores."
        .formatted(
            met,
            goals,
            effort,
            System.getProperty("os.name"),
            System.getProperty("os.arch"),
            Runtime.getRuntime().availableProcessors());
  }
}
