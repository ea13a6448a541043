package io.gameloop.internal.error;

/** Puts names, durations and stacks into messages. */
public final class Text {
  private Text() {}

  public static String quote(String text) {
    return '"' + oneLine(text) + '"';
  }

  /** Escapes what could forge a log line or steer a terminal. */
  public static String oneLine(String text) {
    StringBuilder line = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '\n') {
        line.append("\\n");
      } else if (Character.isISOControl(c) || c == 0x2028 || c == 0x2029) {
        line.append(String.format("\\u%04x", (int) c));
      } else {
        line.append(c);
      }
    }
    return line.toString();
  }

  public static String duration(long nanos) {
    long millis = nanos / 1_000_000;
    return millis > 0 && millis % 1000 == 0 ? millis / 1000 + " s" : millis + " ms";
  }

  public static String stack(Thread thread) {
    StringBuilder stack = new StringBuilder("Thread " + quote(thread.getName()) + ":");
    for (StackTraceElement frame : thread.getStackTrace()) {
      stack.append("\n\tat ").append(frame);
    }
    return stack.toString();
  }
}
