package io.gameloop.internal.clock;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * The alarms that wait for one {@link Clock}, by deadline and then by sequence.
 *
 * <p>Most alarms are armed in the order in which they will fire, as those that share an interval
 * are. They stand in a sorted list, at constant cost. Only the rest pay for the heap.
 */
public final class Timeline {
  /** Far deadlines would block the list for good, so after this many misses one is moved. */
  private static final int MISSES_TO_MOVE = 16;

  private final Clock clock;
  private final @Nullable Runnable onAdd;
  private int misses;
  private @Nullable Alarm first;
  private @Nullable Alarm last;
  private @Nullable AlarmHeap heap;

  /**
   * @param onAdd is told whenever an alarm is added
   */
  public Timeline(Clock clock, @Nullable Runnable onAdd) {
    this.clock = clock;
    this.onAdd = onAdd;
  }

  public long now() {
    return clock.now();
  }

  Clock clock() {
    return clock;
  }

  /** Returns a count before which no alarm is due. */
  public long nextDeadline() {
    long now = now();
    long wait = first == null ? Nanos.NEVER : first.sortedDue - now;
    return now + (heap == null ? wait : Math.min(wait, heap.shortestWait(now)));
  }

  /** Returns false if no alarm is due, which is all that most frames need to know. */
  public boolean mayHaveDue() {
    long now = now();
    return firstDue(now) != null || (heap != null && heap.shortestWait(now) <= 0);
  }

  /** Takes the earliest alarm whose deadline has come. */
  public @Nullable Alarm pollDue() {
    long now = now();
    Alarm listed = firstDue(now);
    Alarm earliest = heap == null ? null : heap.peekDue(now);
    while (isPostponed(listed) || isPostponed(earliest)) {
      Alarm postponed = requireNonNull(isPostponed(listed) ? listed : earliest);
      remove(postponed);
      add(postponed);
      listed = firstDue(now);
      earliest = heap == null ? null : heap.peekDue(now);
    }
    if (listed != null && (earliest == null || listed.isBefore(earliest))) {
      earliest = listed;
    }
    if (earliest != null) {
      remove(earliest);
      earliest.timeline = null;
    }
    return earliest;
  }

  private @Nullable Alarm firstDue(long now) {
    return first != null && first.sortedDue - now <= 0 ? first : null;
  }

  private static boolean isPostponed(@Nullable Alarm alarm) {
    return alarm != null && alarm.isPostponed();
  }

  void add(Alarm alarm) {
    alarm.sortedDue = alarm.due;
    if (onAdd != null) {
      onAdd.run();
    }
    Alarm latest = last;
    if (latest != null && alarm.isBefore(latest)) {
      heap().add(alarm);
      if (++misses == MISSES_TO_MOVE) {
        misses = 0;
        remove(latest);
        latest.sortedDue = latest.due;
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
