package io.gameloop.internal.clock;

import io.gameloop.internal.collect.IndexedBag;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A 4-ary heap of alarms. It sorts only numbers, and so never touches an alarm or stores a
 * reference as it does. A removed alarm leaves its entry behind, until that reaches the top or the
 * heap is full.
 */
final class AlarmHeap {
  static final long NO_TICKET = -1;

  private static final int SMALLEST = 4;

  private final IndexedBag<Alarm> alarms = new IndexedBag<>();

  /** How often each number in the bag has been given up. */
  private int[] generations = new int[SMALLEST];

  private long[] deadlines = new long[SMALLEST];
  private long[] sequences = new long[SMALLEST];

  /** An alarm's number in the low half, and in the high half that number's generation. */
  private long[] tickets = new long[SMALLEST];

  private int size;

  /** The earliest alarm, if its deadline has come. */
  @Nullable Alarm peekDue(long now) {
    while (size > 0 && deadlines[0] - now <= 0) {
      if (isValid(tickets[0])) {
        return alarms.get((int) tickets[0]);
      }
      sink(--size, 0);
    }
    return null;
  }

  /** Returns a wait within which no alarm is due. */
  long shortestWait(long now) {
    return size == 0 ? Nanos.NEVER : deadlines[0] - now;
  }

  void add(Alarm alarm) {
    if (size == tickets.length) {
      makeRoom();
    }
    int number = alarms.add(alarm);

    if (number == generations.length) {
      generations = Arrays.copyOf(generations, 2 * number);
    }
    alarm.ticket = (long) generations[number] << Integer.SIZE | number;
    int index = size++;
    while (index > 0 && precedes(alarm.due, alarm.sequence, (index - 1) >> 2)) {
      index = move((index - 1) >> 2, index);
    }
    put(index, alarm.due, alarm.sequence, alarm.ticket);
  }

  void remove(Alarm alarm) {
    int number = (int) alarm.ticket;
    generations[number] = generationOf(alarm.ticket) + 1; // To read it would wait for a cache miss.
    alarms.remove(number);
    alarm.ticket = NO_TICKET;
    if (alarms.isEmpty()) {
      size = 0;
    }
  }

  private boolean isValid(long ticket) {
    return generations[(int) ticket] == generationOf(ticket);
  }

  private static int generationOf(long ticket) {
    return (int) (ticket >> Integer.SIZE);
  }

  /** Drops what was left behind, and leaves room for at least as many alarms again as there are. */
  private void makeRoom() {
    int kept = 0;
    for (int i = 0; i < size; i++) {
      move(i, kept);
      kept += isValid(tickets[i]) ? 1 : 0;
    }
    if (kept < size) {
      size = kept;
      for (int i = (size - 2) >> 2; i >= 0; i--) {
        sink(i, i);
      }
    }
    if (size * 2 > tickets.length) {
      deadlines = Arrays.copyOf(deadlines, size * 3);
      sequences = Arrays.copyOf(sequences, size * 3);
      tickets = Arrays.copyOf(tickets, size * 3);
    }
  }

  /** Puts the entry at one index where it belongs at or below another. */
  private void sink(int from, int start) {
    long due = deadlines[from];
    long sequence = sequences[from];
    long ticket = tickets[from];
    int index = start;
    for (int child = 4 * index + 1; child < size; child = 4 * index + 1) {
      int earliest = child;
      for (int i = child + 1, end = Math.min(child + 4, size); i < end; i++) {
        earliest = precedes(deadlines[i], sequences[i], earliest) ? i : earliest;
      }
      if (precedes(due, sequence, earliest)) {
        break;
      }
      index = move(earliest, index);
    }
    put(index, due, sequence, ticket);
  }

  private boolean precedes(long due, long sequence, int index) {
    long difference = due - deadlines[index];
    return difference != 0 ? difference < 0 : sequence < sequences[index];
  }

  /** Returns the index that has come free. */
  private int move(int from, int to) {
    put(to, deadlines[from], sequences[from], tickets[from]);
    return from;
  }

  private void put(int index, long due, long sequence, long ticket) {
    deadlines[index] = due;
    sequences[index] = sequence;
    tickets[index] = ticket;
  }
}
