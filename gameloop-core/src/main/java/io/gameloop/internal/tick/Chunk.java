package io.gameloop.internal.tick;

import io.gameloop.internal.channel.Gate;
import java.lang.reflect.Array;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of a {@link CallList}, as the parallel arrays that a pass reads. A call that leaves
 * makes a hole, so that a running pass is not disturbed.
 */
final class Chunk {
  static final int LARGEST = 512;

  /** From this length, a run of one class gains from a loop of its own. */
  private static final int LONG_RUN = 16;

  /** An array of the phase's interface, so that a pass need not cast each element. */
  @Nullable Object[] targets;

  short[] sites = new short[2];
  Gate[] gates = new Gate[2];
  @Nullable Call[] calls = new Call[2];
  int size;
  private int holes;
  private boolean alike = true;
  private boolean gatesChanged;

  /** Null after a change. */
  private @Nullable Rows rows;

  Chunk(Class<?> type) {
    targets = (Object[]) Array.newInstance(type, 2);
  }

  int live() {
    return size - holes;
  }

  /** Returns whether it is long, and all in it share a call site and a gate. */
  boolean isRun() {
    if (gatesChanged) {
      gatesChanged = false;
      alike = true;
      for (int i = 0; i < size; i++) {
        alike &= sites[i] == sites[0] && (calls[i] == null || gates[i] == gates[0]);
      }
    }
    return alike && size >= LONG_RUN;
  }

  void setGate(int index, Gate gate) {
    gates[index] = gate;
    gatesChanged = true;
    rows = null;
  }

  /** Returns this pass's rows, as pairs of indexes. */
  short[] rows(int sharedSite) {
    if (rows == null) {
      rows = Rows.of(this, sharedSite);
    }
    return rows.forThisPass();
  }

  boolean isSparse() {
    return holes * 4 > size;
  }

  /** Returns whether a call that belongs at its end had better begin a new chunk. */
  boolean endsBefore(Call call) {
    return size == LARGEST || (isRun() && !isLikeFirst(call));
  }

  private boolean isLikeFirst(Call call) {
    return sites[0] == call.site && gates[0] == call.gate();
  }

  /** The first call at or after an index; or null if there are only holes. */
  @Nullable Call from(int index) {
    for (int i = index; i < size; i++) {
      if (calls[i] != null) {
        return calls[i];
      }
    }
    return null;
  }

  /** Where a call belongs. The end is tried first, since new elements mostly go there. */
  int indexFor(Call call) {
    int low = 0;
    int high = size;
    for (int probe = size - 1; low < high; probe = (low + high) >>> 1) {
      Call other = from(probe);
      if (other != null && Call.IN_ORDER.compare(other, call) < 0) {
        low = other.index + 1;
      } else {
        high = probe;
      }
    }
    return low;
  }

  void insert(int index, Call call) {
    if (size == calls.length) {
      resize(Math.min(LARGEST, size * 2));
    }
    for (int i = size; i > index; i--) {
      move(i - 1, i);
    }
    alike &= size == 0 || isLikeFirst(call);
    size++;
    rows = null;
    targets[index] = call.callee();
    sites[index] = call.site;
    gates[index] = call.gate();
    calls[index] = call;
    call.chunk = this;
    call.index = index;
  }

  void vacate(Call call) {
    targets[call.index] = null;
    calls[call.index] = null;
    call.chunk = null;
    holes++;
  }

  /** Moves the calls from an index on to the end of another chunk. */
  void moveTail(int index, Chunk to) {
    for (Call call = from(index); call != null; call = from(index)) {
      index = call.index + 1;
      vacate(call);
      to.insert(to.size, call);
    }
    compact();
  }

  void compact() {
    int kept = 0;
    alike = true;
    for (int i = 0; i < size; i++) {
      Call call = calls[i];
      if (call != null) {
        move(i, kept++);
        alike &= isLikeFirst(call);
      }
    }
    Arrays.fill(targets, kept, size, null);
    Arrays.fill(calls, kept, size, null);
    size = kept;
    rows = null;
    holes = 0;
    if (size * 8 < calls.length) {
      resize(Math.max(2, size * 2));
    }
  }

  private void move(int from, int to) {
    Call call = calls[from];
    targets[to] = targets[from];
    sites[to] = sites[from];
    if (gates[to] != gates[from]) { // Seldom, and a store costs a barrier of the garbage collector.
      gates[to] = gates[from];
    }
    calls[to] = call;
    if (call != null) {
      call.index = to;
    }
  }

  private void resize(int length) {
    targets = Arrays.copyOf(targets, length);
    sites = Arrays.copyOf(sites, length);
    gates = Arrays.copyOf(gates, length);
    calls = Arrays.copyOf(calls, length);
  }
}
