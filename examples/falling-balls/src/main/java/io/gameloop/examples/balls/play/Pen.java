package io.gameloop.examples.balls.play;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.RadialGradientPaint;
import java.awt.RenderingHints;
import java.awt.font.LineBreakMeasurer;
import java.awt.font.TextAttribute;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.text.AttributedString;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The game's colours, and the few shapes that it is drawn with. */
final class Pen {
  static final Color NIGHT = new Color(0x0b1020);
  static final Color PANEL = new Color(0x151b31);
  static final Color RAISED = new Color(0x27304f);
  static final Color TEXT = new Color(0xf1f4ff);
  static final Color MUTED = new Color(0x93a0c8);
  static final Color MINT = new Color(0x4fe3b5);
  static final Color AMBER = new Color(0xffc857);
  static final Color CORAL = new Color(0xff7a8a);

  static final Font LABEL = new Font(Font.SANS_SERIF, Font.BOLD, 11);
  static final Font BODY = new Font(Font.SANS_SERIF, Font.PLAIN, 14);
  static final Font STRONG = new Font(Font.SANS_SERIF, Font.BOLD, 14);
  static final Font TITLE = new Font(Font.SANS_SERIF, Font.BOLD, 24);
  static final Font FIGURE = new Font(Font.SANS_SERIF, Font.BOLD, 34);

  private final Graphics2D graphics;

  Pen(Graphics2D graphics) {
    this.graphics = graphics;
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
  }

  static Color fade(Color color, float opacity) {
    return new Color(color.getRed(), color.getGreen(), color.getBlue(), Math.round(255 * opacity));
  }

  void box(Color color, float x, float y, float width, float height, float corner) {
    graphics.setColor(color);
    graphics.fill(
        corner == 0
            ? new Rectangle2D.Float(x, y, width, height)
            : new RoundRectangle2D.Float(x, y, width, height, 2 * corner, 2 * corner));
  }

  void disc(Paint paint, float x, float y, float radius) {
    graphics.setPaint(paint);
    graphics.fill(new Ellipse2D.Float(x - radius, y - radius, 2 * radius, 2 * radius));
  }

  /** Draws a disc that fades out from its middle. */
  void glow(Color color, float x, float y, float radius) {
    disc(
        new RadialGradientPaint(
            x, y, radius, new float[] {0, 1}, new Color[] {color, fade(color, 0)}),
        x,
        y,
        radius);
  }

  void text(String text, Font font, Color color, float x, float baseline) {
    graphics.setFont(font);
    graphics.setColor(color);
    graphics.drawString(text, x, baseline);
  }

  void centered(String text, Font font, Color color, float middle, float baseline) {
    text(
        text, font, color, middle - graphics.getFontMetrics(font).stringWidth(text) / 2f, baseline);
  }

  /** Breaks a text into lines of at most this width, at spaces where it can. */
  List<String> wrap(String text, Font font, int width) {
    List<String> lines = new ArrayList<>();
    AttributedString styled = new AttributedString(text, Map.of(TextAttribute.FONT, font));
    var measurer = new LineBreakMeasurer(styled.getIterator(), graphics.getFontRenderContext());
    for (int start = 0; start < text.length(); start = measurer.getPosition()) {
      measurer.setPosition(measurer.nextOffset(width));
      lines.add(text.substring(start, measurer.getPosition()));
    }
    return lines;
  }
}
