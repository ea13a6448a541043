package io.gameloop.internal.clock;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An indexed 4-ary heap. Deadlines have an array of their own, so sifting seldom reads an alarm.
 */
final class AlarmHeap {
  private @Nullable Alarm[] alarms = new Alarm[4];
  private long[] deadlines = new long[4];
  private int size;

  boolean hasDue(long now) {
    return size > 0 && deadlines[0] - now <= 0;
  }

  Alarm top() {
    return at(0);
  }

  void add(Alarm alarm) {
    if (size == alarms.length) {
      alarms = Arrays.copyOf(alarms, size * 2);
      deadlines = Arrays.copyOf(deadlines, size * 2);
    }
    put(alarm, alarm.due, siftUp(alarm, size++));
  }

  void remove(Alarm alarm) {
    int hole = alarm.heapIndex;
    alarm.heapIndex = -1;
    Alarm moved = at(--size);
    alarms[size] = null;
    if (hole < size) {
      int raised = siftUp(moved, hole);
      put(moved, moved.due, raised == hole ? siftDown(moved, hole) : raised);
    }
  }

  private int siftUp(Alarm alarm, int start) {
    int hole = start;
    while (hole > 0) {
      int parent = (hole - 1) >> 2;
      if (!precedes(alarm, alarm.due, parent)) {
        break;
      }
      put(at(parent), deadlines[parent], hole);
      hole = parent;
    }
    return hole;
  }

  private int siftDown(Alarm alarm, int start) {
    int hole = start;
    for (int child = 4 * hole + 1; child < size; child = 4 * hole + 1) {
      int earliest = child;
      for (int i = child + 1, end = Math.min(child + 4, size); i < end; i++) {
        if (precedes(at(i), deadlines[i], earliest)) {
          earliest = i;
        }
      }
      if (precedes(alarm, alarm.due, earliest)) {
        break;
      }
      put(at(earliest), deadlines[earliest], hole);
      hole = earliest;
    }
    return hole;
  }

  private boolean precedes(Alarm alarm, long due, int index) {
    long difference = due - deadlines[index];
    return difference != 0 ? difference < 0 : alarm.sequence < at(index).sequence;
  }

  private void put(Alarm alarm, long due, int index) {
    alarms[index] = alarm;
    deadlines[index] = due;
    alarm.heapIndex = index;
  }

  private Alarm at(int index) {
    return requireNonNull(alarms[index]);
  }
}
