package io.gameloop.save;

import java.io.OutputStream;
import java.util.Arrays;

/**
 * Collects what a generator writes, and refuses more than could be read again. A generator hands
 * over a small value in one piece, which is then copied only once.
 */
final class JsonBuffer extends OutputStream {
  private static final byte[] EMPTY = {};

  private byte[] bytes = EMPTY;
  private int count;

  @Override
  public void write(int value) {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] more, int offset, int length) {
    if (length > Json.MOST_BYTES - count) {
      throw new SaveException(
          "The JSON would be larger than the limit of " + Json.MOST_BYTES_TEXT + ".");
    }
    if (length > bytes.length - count) {
      bytes = Arrays.copyOf(bytes, Math.max(count + length, Math.min(2 * count, Json.MOST_BYTES)));
    }
    System.arraycopy(more, offset, bytes, count, length);
    count += length;
  }

  /** Returns all that it holds, and begins again. */
  byte[] take() {
    byte[] taken = count == bytes.length ? bytes : Arrays.copyOf(bytes, count);
    bytes = EMPTY;
    count = 0;
    return taken;
  }
}
