package io.gameloop.internal.clock;

import org.jspecify.annotations.Nullable;

/**
 * A count that only grows (of nanoseconds, frames or steps) and the alarms that wait for it, by
 * deadline and then by sequence.
 *
 * <p>Most alarms are armed in the order in which they will fire, as those that share an interval
 * are. They stand in a sorted list, at constant cost. Only the rest pay for the heap.
 */
public final class Timeline {
  /** Far deadlines would block the list for good, so after this many misses one is moved. */
  private static final int MISSES_TO_MOVE = 16;

  private long now;
  private int misses;
  private @Nullable Alarm first;
  private @Nullable Alarm last;
  private @Nullable AlarmHeap heap;

  public long now() {
    return now;
  }

  public void advance(long amount) {
    now += amount;
  }

  /** Takes the earliest alarm whose deadline has come. */
  public @Nullable Alarm pollDue() {
    Alarm earliest = heap == null ? null : heap.peekDue(now);
    if (first != null && (earliest == null ? first.due - now <= 0 : first.isBefore(earliest))) {
      earliest = first;
    }
    if (earliest != null) {
      remove(earliest);
      earliest.timeline = null;
    }
    return earliest;
  }

  void add(Alarm alarm) {
    Alarm latest = last;
    if (latest != null && alarm.isBefore(latest)) {
      heap().add(alarm);
      if (++misses == MISSES_TO_MOVE) {
        misses = 0;
        remove(latest);
        heap().add(latest);
      }
      return;
    }
    alarm.previous = latest;
    if (latest == null) {
      first = alarm;
    } else {
      latest.next = alarm;
    }
    last = alarm;
  }

  void remove(Alarm alarm) {
    if (alarm.ticket != AlarmHeap.NO_TICKET) {
      heap().remove(alarm);
      return;
    }
    Alarm previous = alarm.previous;
    Alarm next = alarm.next;
    if (previous == null) {
      first = next;
    } else {
      previous.next = next;
      alarm.previous = null;
    }
    if (next == null) {
      last = previous;
    } else {
      next.previous = previous;
      alarm.next = null;
    }
  }

  private AlarmHeap heap() {
    if (heap == null) {
      heap = new AlarmHeap();
    }
    return heap;
  }
}
