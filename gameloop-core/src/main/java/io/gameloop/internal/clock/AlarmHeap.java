package io.gameloop.internal.clock;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A 4-ary heap of alarms. Its keys have arrays of their own, so sifting reads no alarm. A removed
 * alarm leaves its key behind as a hole: mending the heap at once would store references all over a
 * large array, which costs the garbage collector far more than the sifting does.
 */
final class AlarmHeap {
  private static final int SMALLEST = 4;

  private @Nullable Alarm[] alarms = new Alarm[SMALLEST];
  private long[] deadlines = new long[SMALLEST];
  private long[] sequences = new long[SMALLEST];
  private int size;
  private int holes;

  /** The earliest alarm, if its deadline has come. */
  @Nullable Alarm peekDue(long now) {
    while (size > 0 && deadlines[0] - now <= 0) {
      if (alarms[0] != null) {
        return alarms[0];
      }
      holes--;
      size--;
      sink(size, 0);
      alarms[size] = null;
    }
    return null;
  }

  void add(Alarm alarm) {
    if (size == alarms.length) {
      makeRoom();
    }
    int index = size++;
    while (index > 0 && precedes(alarm.due, alarm.sequence, (index - 1) >> 2)) {
      int parent = (index - 1) >> 2;
      put(index, alarms[parent], deadlines[parent], sequences[parent]);
      index = parent;
    }
    put(index, alarm, alarm.due, alarm.sequence);
  }

  void remove(Alarm alarm) {
    alarms[alarm.heapIndex] = null;
    alarm.heapIndex = -1;
    if (++holes == size) {
      size = 0;
      holes = 0;
    }
  }

  /** Closes the holes, and leaves room for at least as many alarms again as there are. */
  private void makeRoom() {
    int kept = 0;
    for (int i = 0; i < size; i++) {
      if (alarms[i] != null) {
        put(kept++, alarms[i], deadlines[i], sequences[i]);
      }
    }
    Arrays.fill(alarms, kept, size, null);
    size = kept;
    for (int i = holes == 0 ? -1 : (size - 2) >> 2; i >= 0; i--) {
      sink(i, i);
    }
    holes = 0;
    if (size * 2 > alarms.length) {
      alarms = Arrays.copyOf(alarms, size * 3);
      deadlines = Arrays.copyOf(deadlines, size * 3);
      sequences = Arrays.copyOf(sequences, size * 3);
    }
  }

  /** Puts the entry at one index where it belongs at or below another. */
  private void sink(int from, int start) {
    Alarm alarm = alarms[from];
    long due = deadlines[from];
    long sequence = sequences[from];
    int index = start;
    for (int child = 4 * index + 1; child < size; child = 4 * index + 1) {
      int earliest = child;
      for (int i = child + 1, end = Math.min(child + 4, size); i < end; i++) {
        earliest = precedes(deadlines[i], sequences[i], earliest) ? i : earliest;
      }
      if (precedes(due, sequence, earliest)) {
        break;
      }
      put(index, alarms[earliest], deadlines[earliest], sequences[earliest]);
      index = earliest;
    }
    put(index, alarm, due, sequence);
  }

  private boolean precedes(long due, long sequence, int index) {
    long difference = due - deadlines[index];
    return difference != 0 ? difference < 0 : sequence < sequences[index];
  }

  private void put(int index, @Nullable Alarm alarm, long due, long sequence) {
    alarms[index] = alarm;
    deadlines[index] = due;
    sequences[index] = sequence;
    if (alarm != null) {
      alarm.heapIndex = index;
    }
  }
}
