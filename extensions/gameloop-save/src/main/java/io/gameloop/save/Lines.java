package io.gameloop.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gameloop.tools.Turn;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lines that wait to be encoded or played. A frame with no input, which most are, takes no object.
 */
final class Lines {
  /** About what a line's two slots take, with room to grow. */
  private static final int SLOT_BYTES = 24;

  private long[] frameNanos = new long[64];
  private @Nullable Line[] lines = new Line[64];
  private int size;
  private long bytes;

  void addFrame(long nanos) {
    if (size == lines.length) {
      frameNanos = Arrays.copyOf(frameNanos, 2 * size);
      lines = Arrays.copyOf(lines, 2 * size);
    }
    frameNanos[size++] = nanos;
    bytes += SLOT_BYTES;
  }

  /** Adds a line, with an estimate of the memory that it holds. */
  void add(Line line, long lineBytes) {
    addFrame(0);
    lines[size - 1] = line;
    bytes += lineBytes;
  }

  void addAll(Lines other, int from) {
    for (int i = from; i < other.size; i++) {
      addFrame(other.frameNanos[i]);
      lines[size - 1] = other.lines[i];
    }
  }

  Line get(int index) {
    Line line = lines[index];
    return line != null ? line : new Line.TurnLine(Turn.FRAME, frameNanos[index], List.of());
  }

  int size() {
    return size;
  }

  boolean isEmpty() {
    return size == 0;
  }

  /** Returns an estimate of the memory that the lines hold. */
  long bytes() {
    return bytes;
  }

  void writeTo(RecordingWriter out) throws IOException {
    for (int i = 0; i < size; i++) {
      Line line = lines[i];
      out.writeLine(line == null ? Long.toString(frameNanos[i]).getBytes(UTF_8) : line.encode());
    }
  }
}
