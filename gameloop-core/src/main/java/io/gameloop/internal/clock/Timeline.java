package io.gameloop.internal.clock;

import org.jspecify.annotations.Nullable;

/**
 * A count that only grows (of nanoseconds, frames or steps) and the alarms that wait for it, by
 * deadline and then by sequence.
 *
 * <p>Most alarms are armed in the order in which they will ring, as those that share an interval
 * are. They stand in a sorted list, at constant cost. Only the rest pay for the heap.
 */
public final class Timeline {
  private long now;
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
      // Far deadlines would block the list for good, so each miss moves one to the heap.
      remove(latest);
      heap().add(latest);
      latest = last;
      if (latest != null && alarm.isBefore(latest)) {
        heap().add(alarm);
        return;
      }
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
    if (alarm.heapIndex >= 0) {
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
