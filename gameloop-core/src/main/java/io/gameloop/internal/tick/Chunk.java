package io.gameloop.internal.tick;

import io.gameloop.internal.channel.Channel;
import java.lang.reflect.Array;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of a {@link SlotList}, as the parallel arrays that a pass reads. A slot that leaves
 * makes a hole, so that a running pass is not disturbed.
 */
final class Chunk {
  static final int LARGEST = 512;

  /** From this length, a run of one class gains from a loop of its own. */
  private static final int LONG_RUN = 16;

  /** An array of the phase's interface, so that a pass need not cast each element. */
  @Nullable Object[] targets;

  short[] sites = new short[2];
  Channel[] channels = new Channel[2];
  @Nullable Slot[] slots = new Slot[2];
  int size;
  private int holes;
  private boolean alike = true;

  Chunk(Class<?> type) {
    targets = (Object[]) Array.newInstance(type, 2);
  }

  int live() {
    return size - holes;
  }

  /** Whether it is long, and all in it share a call site and a channel. */
  boolean isRun() {
    return alike && size >= LONG_RUN;
  }

  boolean isSparse() {
    return holes * 4 > size;
  }

  /** Whether a slot that belongs at its end had better begin a new chunk. */
  boolean endsBefore(Slot slot) {
    return size == LARGEST || (isRun() && !isLikeFirst(slot));
  }

  private boolean isLikeFirst(Slot slot) {
    return sites[0] == slot.site && channels[0] == slot.member.channel();
  }

  /** The first slot at or after an index; or null if there are only holes. */
  @Nullable Slot from(int index) {
    for (int i = index; i < size; i++) {
      if (slots[i] != null) {
        return slots[i];
      }
    }
    return null;
  }

  /** Where a slot belongs. The end is tried first, since new elements mostly go there. */
  int indexFor(Slot slot) {
    int low = 0;
    int high = size;
    for (int probe = size - 1; low < high; probe = (low + high) >>> 1) {
      Slot other = from(probe);
      if (other != null && Slot.IN_ORDER.compare(other, slot) < 0) {
        low = other.index + 1;
      } else {
        high = probe;
      }
    }
    return low;
  }

  void insert(int index, Slot slot) {
    if (size == slots.length) {
      resize(Math.min(LARGEST, size * 2));
    }
    for (int i = size; i > index; i--) {
      move(i - 1, i);
    }
    alike &= size == 0 || isLikeFirst(slot);
    size++;
    targets[index] = slot.callee();
    sites[index] = slot.site;
    channels[index] = slot.member.channel();
    slots[index] = slot;
    slot.chunk = this;
    slot.index = index;
  }

  void vacate(Slot slot) {
    targets[slot.index] = null;
    slots[slot.index] = null;
    slot.chunk = null;
    holes++;
  }

  /** Moves the slots from an index on to the end of another chunk. */
  void moveTail(int index, Chunk to) {
    for (Slot slot = from(index); slot != null; slot = from(index)) {
      index = slot.index + 1;
      vacate(slot);
      to.insert(to.size, slot);
    }
    compact();
  }

  void compact() {
    int kept = 0;
    alike = true;
    for (int i = 0; i < size; i++) {
      Slot slot = slots[i];
      if (slot != null) {
        move(i, kept++);
        alike &= isLikeFirst(slot);
      }
    }
    Arrays.fill(targets, kept, size, null);
    Arrays.fill(slots, kept, size, null);
    size = kept;
    holes = 0;
    if (size * 8 < slots.length) {
      resize(Math.max(2, size * 2));
    }
  }

  private void move(int from, int to) {
    Slot slot = slots[from];
    targets[to] = targets[from];
    sites[to] = sites[from];
    channels[to] = channels[from];
    slots[to] = slot;
    if (slot != null) {
      slot.index = to;
    }
  }

  private void resize(int length) {
    targets = Arrays.copyOf(targets, length);
    sites = Arrays.copyOf(sites, length);
    channels = Arrays.copyOf(channels, length);
    slots = Arrays.copyOf(slots, length);
  }
}
