package io.gameloop.benchmarks.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Lays cells out as a Markdown table that also reads well in a terminal. */
final class Markdown {
  private Markdown() {}

  static String table(List<String> header, List<List<String>> body) {
    List<List<String>> cells = new ArrayList<>(List.of(header));
    cells.addAll(body);
    int[] widths =
        IntStream.range(0, header.size())
            .map(i -> cells.stream().mapToInt(line -> line.get(i).length()).max().orElseThrow())
            .toArray();
    cells.add(1, IntStream.of(widths).mapToObj("-"::repeat).toList());
    StringBuilder text = new StringBuilder();
    for (List<String> line : cells) {
      for (int i = 0; i < widths.length; i++) {
        text.append("| ")
            .append(line.get(i))
            .append(" ".repeat(widths[i] - line.get(i).length() + 1));
      }
      text.append("|\n");
    }
    return text.toString();
  }
}
