package io.gameloop.save;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** Unpacks a recording line by line, and refuses one that is past a limit. */
final class LineInput implements AutoCloseable {
  static final int MOST_FILE_BYTES = 1 << 30;
  static final String MOST_FILE_TEXT = "1 GiB";

  /** No part of a file may unpack to more than this many times its size, plus the free bytes. */
  static final int MOST_RATIO = 200;

  static final int FREE_BYTES = 1 << 20;

  private final int fileBytes;
  private final ByteArrayInputStream packed;
  private final InputStream gzip;
  private final byte[] buffer = new byte[8192];
  private int position;
  private int limit;
  private long unpacked;
  private boolean cutShort;

  LineInput(byte[] file) {
    fileBytes = file.length;
    packed = new ByteArrayInputStream(file);
    try {
      gzip = new GZIPInputStream(packed);
    } catch (EOFException end) {
      throw new SaveException("The recording is cut short before its first line.", end);
    } catch (IOException failure) {
      throw new SaveException("This is not a recording: it is no gzip file.", failure);
    }
  }

  /** Checks a file against the limits, in a small and fixed amount of memory. */
  static void checkLimits(byte[] file) {
    try (LineInput in = new LineInput(file)) {
      long lineBytes = 0;
      while (in.fill()) {
        for (int i = 0; i < in.limit; i++) {
          lineBytes = in.buffer[i] == '\n' ? 0 : lineBytes + 1;
          if (lineBytes > Json.MOST_BYTES) {
            throw new SaveException(
                "A line of the recording is past the limit of " + Json.MOST_BYTES_TEXT + ".");
          }
        }
      }
    }
  }

  /** Returns the next whole line, or null if there is none. */
  byte @Nullable [] next() {
    ByteArrayOutputStream begun = null;
    while (position < limit || fill()) {
      int start = position;
      int end = start;
      while (end < limit && buffer[end] != '\n') {
        end++;
      }
      position = Math.min(end + 1, limit);
      if (end < limit && begun == null) {
        return Arrays.copyOfRange(buffer, start, end);
      }
      begun = begun != null ? begun : new ByteArrayOutputStream();
      begun.write(buffer, start, end - start);
      if (end < limit) {
        return begun.toByteArray();
      }
    }
    return begun == null || cutShort ? null : begun.toByteArray();
  }

  private boolean fill() {
    position = 0;
    limit = 0;
    try {
      limit = cutShort ? 0 : Math.max(gzip.read(buffer), 0);
    } catch (EOFException end) {
      cutShort = true;
    } catch (IOException failure) {
      throw new SaveException("The recording is damaged: " + failure.getMessage(), failure);
    }
    unpacked += limit;
    if (unpacked > FREE_BYTES + (long) MOST_RATIO * (fileBytes - packed.available())) {
      throw new SaveException(
          "The recording is past a limit: it unpacks to more than "
              + MOST_RATIO
              + " times its size.");
    }
    return limit > 0;
  }

  @Override
  public void close() {
    try {
      gzip.close();
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }
}
