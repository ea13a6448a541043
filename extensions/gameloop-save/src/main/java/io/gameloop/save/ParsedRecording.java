package io.gameloop.save;

import org.jspecify.annotations.Nullable;

/**
 * A recording that has been checked line by line. Parsing a line with a command takes as long as a
 * few short frames, so the lines are kept for the replays if they fit in a bounded amount of
 * memory. Otherwise the recording stays packed, and each replay parses it again.
 */
final class ParsedRecording {
  /** On a large heap, this is enough for an hour at 60 Hz with ten commands a second. */
  static final long MOST_KEPT_BYTES = Math.min(32 << 20, Runtime.getRuntime().maxMemory() / 16);

  /** About what a parsed line holds for each byte of its text. */
  private static final int BYTES_PER_TEXT_BYTE = 4;

  private final byte[] file;
  private final long frames;

  /** The opening and all that follows it, or null if that is too much. It never changes. */
  private final @Nullable Lines kept;

  ParsedRecording(byte[] file, long mostKeptBytes) {
    LineInput.checkLimits(file);
    long count = 0;
    Lines lines = new Lines();
    try (RecordingReader reader = new RecordingReader(file)) {
      for (Line line = reader.opening(); line != null; line = reader.nextValidated()) {
        count += line instanceof Line.TurnLine turn && turn.isFrame() ? 1 : 0;
        if (lines != null) {
          keep(line, reader.lineLength(), lines);
          lines = lines.bytes() <= mostKeptBytes ? lines : null;
        }
      }
    }
    this.file = file;
    this.frames = count;
    this.kept = lines;
  }

  private static void keep(Line line, long length, Lines lines) {
    if (line instanceof Line.TurnLine turn && turn.isPlainFrame()) {
      lines.addFrame(turn.nanos());
    } else {
      lines.add(line, line instanceof Line.Check ? length : BYTES_PER_TEXT_BYTE * length);
    }
  }

  long frames() {
    return frames;
  }

  /** Returns the lines from the beginning. Any thread may call it. */
  LineSource lines() {
    return kept != null ? new Kept(kept) : new RecordingReader(file);
  }

  private static final class Kept implements LineSource {
    private final Lines lines;
    private int next = 1;

    Kept(Lines lines) {
      this.lines = lines;
    }

    @Override
    public Line opening() {
      return lines.get(0);
    }

    @Override
    public @Nullable Line next() {
      return next < lines.size() ? lines.get(next++) : null;
    }

    @Override
    public void close() {}
  }
}
