package io.gameloop.project;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The code samples, links and headings of a page. */
record MarkdownPage(String text) {
  private static final Pattern FENCE = Pattern.compile("(?ms)^ *```(\\w*)[^\\n]*\\n(.*?)^ *```");
  private static final Pattern GAP = Pattern.compile("(?m)^\\s*// \\.\\.\\.\\s*$");
  private static final Pattern LINK = Pattern.compile("]\\(([^)\\s]+)");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ +(.*)");

  /** Returns the parts of each code sample, which a line of {@code // ...} separates. */
  List<String> samples() {
    List<String> parts = new ArrayList<>();
    FENCE
        .matcher(text)
        .results()
        .filter(block -> List.of("java", "kotlin").contains(block.group(1)))
        .forEach(block -> GAP.splitAsStream(block.group(2)).forEach(parts::add));
    return parts;
  }

  List<String> relativeLinks() {
    return LINK.matcher(prose().replaceAll("`[^`\\n]*`", ""))
        .results()
        .map(link -> link.group(1))
        .filter(target -> !target.matches("[a-z]+:.*"))
        .toList();
  }

  /** Returns the anchor of each heading, as GitHub and GitLab spell it. */
  List<String> anchors() {
    return HEADING
        .matcher(prose())
        .results()
        .map(heading -> heading.group(1).strip().toLowerCase(Locale.ROOT))
        .map(heading -> heading.replaceAll("[^\\p{L}\\p{N} _-]", "").replace(' ', '-'))
        .toList();
  }

  private String prose() {
    return FENCE.matcher(text).replaceAll("");
  }
}
