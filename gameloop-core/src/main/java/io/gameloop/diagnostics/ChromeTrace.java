package io.gameloop.diagnostics;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes frames in Chrome's trace event format, which Perfetto and {@code about:tracing} open. */
public final class ChromeTrace {
  private final Appendable out;
  private final long originNanos;
  private final Map<String, Integer> tracks = new HashMap<>();
  private String separator = "\n";

  private ChromeTrace(Appendable out, long originNanos) {
    this.out = out;
    this.originNanos = originNanos;
  }

  /**
   * Writes one JSON document. Each loop gets a track with its name, and time counts from the
   * earliest call.
   *
   * @param frames the frames of any loops that share a time provider, in any order
   * @param out where to write; it is not closed
   * @throws IOException if {@code out} fails
   */
  public static void write(List<? extends FrameTrace> frames, Appendable out) throws IOException {
    long earliest = frames.isEmpty() ? 0 : frames.get(0).startNanos();
    for (FrameTrace frame : frames) {
      long start = frame.startNanos() + frame.calls().get(0).start().toNanos();
      earliest = start - earliest < 0 ? start : earliest;
    }
    ChromeTrace trace = new ChromeTrace(out, earliest);
    out.append("{\"displayTimeUnit\":\"ms\",\"traceEvents\":[");
    for (FrameTrace frame : frames) {
      trace.writeFrame(frame);
    }
    out.append("\n]}\n");
  }

  private void writeFrame(FrameTrace frame) throws IOException {
    int track = trackOf(frame.loopName());
    beginSlice("Frame " + frame.frameIndex(), "FRAME", track, frame.startNanos(), frame.took());
    out.append("\"allowed ms\":").append(decimal(frame.allowed().toNanos(), 6)).append("}}");
    for (TimedCall call : frame.calls()) {
      String name = call.detail().isEmpty() ? call.name() : call.name() + " " + call.detail();
      long start = frame.startNanos() + call.start().toNanos();
      beginSlice(name, call.kind().name(), track, start, call.took());
      writeText("owner", call.owner());
      writeText("scope", call.scope());
      writeText("origin", call.origin().orElse(""));
      out.append("\"self ms\":").append(decimal(call.selfTime().toNanos(), 6)).append("}}");
    }
  }

  private int trackOf(String loopName) throws IOException {
    if (!tracks.containsKey(loopName)) {
      tracks.put(loopName, tracks.size() + 1);
      beginEvent("thread_name", "M", tracks.size());
      out.append("\"args\":{\"name\":").append(quote(loopName)).append("}}");
    }
    return requireNonNull(tracks.get(loopName));
  }

  private void beginSlice(String name, String category, int track, long start, Duration took)
      throws IOException {
    beginEvent(name, "X", track);
    writeText("cat", category);
    out.append("\"ts\":").append(decimal(start - originNanos, 3));
    out.append(",\"dur\":").append(decimal(took.toNanos(), 3)).append(",\"args\":{");
  }

  private void beginEvent(String name, String type, int track) throws IOException {
    out.append(separator).append("{\"pid\":1,\"tid\":").append(Integer.toString(track)).append(',');
    separator = ",\n";
    writeText("ph", type);
    writeText("name", name);
  }

  private void writeText(String key, String value) throws IOException {
    if (!value.isEmpty()) {
      out.append(quote(key)).append(':').append(quote(value)).append(',');
    }
  }

  private static String decimal(long nanos, int decimals) {
    return BigDecimal.valueOf(nanos, decimals).toPlainString();
  }

  /** Escapes all but printable ASCII, so that the document is the same in any charset. */
  private static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || c > '~' || c == '"' || c == '\\') {
        quoted.append(String.format("\\u%04x", (int) c));
      } else {
        quoted.append(c);
      }
    }
    return quoted.append('"').toString();
  }
}
