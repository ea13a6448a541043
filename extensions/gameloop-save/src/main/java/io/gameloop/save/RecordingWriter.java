package io.gameloop.save;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** Packs lines with gzip, within the limits that {@link LineInput} enforces. */
final class RecordingWriter implements Closeable {
  /** Half of what a reader allows. */
  private static final int MOST_RATIO = LineInput.MOST_RATIO / 2;

  /** Each flush writes at least five bytes, so flushing this often brings the ratio down. */
  private static final int FLUSHED_CHUNK = 256;

  private static final int FREE_BYTES = LineInput.FREE_BYTES / 4;

  private final OutputStream counted;
  private final byte[] buffer = new byte[8192];
  private int buffered;
  private long unpacked;
  private long packed;
  private @Nullable GZIPOutputStream member;

  /** It never closes the stream. */
  RecordingWriter(OutputStream out) {
    counted =
        new OutputStream() {
          @Override
          public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
          }

          @Override
          public void write(byte[] bytes, int offset, int length) throws IOException {
            if (packed + length > LineInput.MOST_FILE_BYTES) {
              throw new IOException(
                  "The recording has reached its limit of " + LineInput.MOST_FILE_TEXT);
            }
            out.write(bytes, offset, length);
            packed += length;
          }
        };
  }

  void writeLine(byte[] json) throws IOException {
    for (byte each : json) {
      put(each == '\n' ? (byte) ' ' : each); // A user's serializer may write raw JSON.
    }
    put((byte) '\n');
  }

  private void put(byte value) throws IOException {
    if (buffered == buffer.length) {
      pack();
    }
    buffer[buffered++] = value;
  }

  private GZIPOutputStream pack() throws IOException {
    GZIPOutputStream gzip =
        member != null ? member : new GZIPOutputStream(counted, buffer.length, true);
    member = gzip;
    int from = 0;
    for (;
        from < buffered && unpacked + from > FREE_BYTES + MOST_RATIO * packed;
        from += FLUSHED_CHUNK) {
      gzip.write(buffer, from, Math.min(FLUSHED_CHUNK, buffered - from));
      gzip.flush();
    }
    if (from < buffered) {
      gzip.write(buffer, from, buffered - from);
    }
    unpacked += buffered;
    buffered = 0;
    return gzip;
  }

  /** Makes all lines so far readable, though the file is not complete. */
  void flush() throws IOException {
    pack().flush();
  }

  /** Completes the file. More lines may follow, since gzip files can be joined end to end. */
  @Override
  public void close() throws IOException {
    if (member != null || buffered > 0) {
      pack().close();
      member = null;
    }
  }
}
