package io.gameloop.internal.tick;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;

/** Calls in order, in chunks, so that placing one moves at most a chunk's worth of others. */
final class Chunks {
  private static final int MERGED_BELOW = 32;

  private final Class<?> type;
  private Chunk[] chunks = new Chunk[1];
  private int count;

  Chunks(Class<?> type) {
    this.type = type;
  }

  int count() {
    return count;
  }

  Chunk get(int index) {
    return chunks[index];
  }

  /** Needs every chunk to hold a call, which {@link #sweep} sees to. */
  void place(Call call) {
    if (count == 0) {
      open(0);
    }
    int position = chunkFor(call);
    Chunk chunk = chunks[position];
    int index = chunk.indexFor(call);
    if (index == chunk.size && chunk.endsBefore(call)) {
      boolean nextHasRoom = position + 1 < count && chunks[position + 1].size < MERGED_BELOW;
      (nextHasRoom ? chunks[position + 1] : open(position + 1)).insert(0, call);
    } else if (chunk.size == Chunk.LARGEST) {
      chunk.moveTail(Chunk.LARGEST / 2, open(position + 1));
      place(call);
    } else {
      chunk.insert(index, call);
    }
  }

  /** The last chunk that begins before the call, or else the first. */
  private int chunkFor(Call call) {
    int low = 0;
    int high = count - 1;
    for (int probe = high; low < high; probe = (low + high + 1) >>> 1) {
      if (Call.IN_ORDER.compare(requireNonNull(chunks[probe].from(0)), call) < 0) {
        low = probe;
      } else {
        high = probe - 1;
      }
    }
    return low;
  }

  private Chunk open(int position) {
    if (count == chunks.length) {
      chunks = Arrays.copyOf(chunks, count * 2);
    }
    System.arraycopy(chunks, position, chunks, position + 1, count++ - position);
    chunks[position] = new Chunk(type);
    return chunks[position];
  }

  /** Closes the holes of sparse chunks, and drops or merges those that are left small. */
  @SuppressWarnings("NullAway") // Only the array beyond the count is cleared.
  void sweep() {
    int kept = 0;
    for (int i = 0; i < count; i++) {
      Chunk chunk = chunks[i];
      if (chunk.isSparse()) {
        chunk.compact();
        if (kept > 0 && chunks[kept - 1].size + chunk.size < MERGED_BELOW) {
          chunk.moveTail(0, chunks[kept - 1]);
        }
      }
      if (chunk.size > 0) {
        chunks[kept++] = chunk;
      }
    }
    Arrays.fill(chunks, kept, count, null);
    count = kept;
  }
}
