package io.gameloop.benchmarks.report;

import io.gameloop.benchmarks.run.Unit;
import java.util.List;
import java.util.Locale;

/** Draws ratios and their intervals on a logarithmic axis, as SVG. */
final class Chart {
  private static final int WIDTH = 860;
  private static final int LEFT = 400;
  private static final int RIGHT = 770;
  private static final int TOP = 64;
  private static final int ROW = 38;
  private static final double LEAST = 0.02;
  private static final double MOST = 10;
  private static final double[] TICKS = {0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10};

  /** It paints its own background, since a page's theme need not be the browser's. */
  private static final String STYLE =
      """
      <style>
      svg { --paper: #ffffff; --ink: #1f2328; --soft: #59636e; --grid: #d1d9e0; --mark: #0969da; }
      @media (prefers-color-scheme: dark) {
        svg { --paper: #0d1117; --ink: #f0f6fc; --soft: #9198a1; --grid: #3d444d; --mark: #4493f8; }
      }
      rect { fill: var(--paper); }
      text { font: 14px system-ui, sans-serif; fill: var(--ink); }
      .title { font-weight: 600; }
      .note, .tick { font-size: 12px; fill: var(--soft); }
      .tick { text-anchor: middle; }
      .value { text-anchor: end; }
      .grid { stroke: var(--grid); }
      .even { stroke: var(--soft); stroke-width: 2; }
      .interval { stroke: var(--mark); stroke-width: 3; }
      circle { fill: var(--mark); }
      </style>
      """;

  private final StringBuilder svg = new StringBuilder();

  private Chart() {}

  /** Lines without a ratio are left out. A mark beyond the axis is drawn at its end. */
  static String draw(List<Line> lines, String platform) {
    List<Line> ratios =
        lines.stream()
            .filter(line -> !line.against.isEmpty() && Double.isFinite(line.interval().middle()))
            .toList();
    int bottom = TOP + ROW * ratios.size();
    Chart chart = new Chart();
    chart.text(
        "title",
        16,
        26,
        "GameLoop's time divided by the other's, with 99% intervals. Left of 1x is faster.");
    for (double tick : TICKS) {
      chart.text("tick", x(tick), TOP - 8, Unit.round(tick) + "x");
      chart.line(tick == 1 ? "even" : "grid", x(tick), TOP, x(tick), bottom);
    }
    for (int i = 0; i < ratios.size(); i++) {
      chart.ratio(ratios.get(i), TOP + ROW * i + ROW / 2);
    }
    chart.text("note", 16, bottom + 24, platform);
    return String.format(
        Locale.ROOT,
        "<svg xmlns='http://www.w3.org/2000/svg' width='%1$d' height='%2$d' viewBox='0 0 %1$d %2$d' role='img'><title>GameLoop against its peers</title>%3$s<rect width='%1$d' height='%2$d' rx='6'/>%4$s</svg>%n",
        WIDTH,
        bottom + 40,
        STYLE,
        chart.svg);
  }

  private void ratio(Line line, int y) {
    Interval interval = line.interval();
    text("work", 16, y - 2, line.row.headline());
    text("note", 16, y + 13, "against " + line.against);
    line("interval", x(interval.low()), y, x(interval.high()), y);
    svg.append("<circle cx='" + x(interval.middle()) + "' cy='" + y + "' r='5'/>\n");
    text("value", WIDTH - 16, y + 5, line.ratio());
  }

  private void text(String style, int x, int y, String text) {
    String escaped = text.replace("&", "&amp;").replace("<", "&lt;");
    svg.append("<text class='" + style + "' x='" + x + "' y='" + y + "'>" + escaped + "</text>\n");
  }

  private void line(String style, int x1, int y1, int x2, int y2) {
    svg.append(
        String.format(
            Locale.ROOT,
            "<line class='%s' x1='%d' y1='%d' x2='%d' y2='%d'/>%n",
            style,
            x1,
            y1,
            x2,
            y2));
  }

  private static int x(double ratio) {
    double shown = Math.max(LEAST, Math.min(MOST, ratio));
    return LEFT
        + (int) Math.round((RIGHT - LEFT) * Math.log(shown / LEAST) / Math.log(MOST / LEAST));
  }
}
