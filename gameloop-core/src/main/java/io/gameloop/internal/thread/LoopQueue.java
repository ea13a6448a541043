package io.gameloop.internal.thread;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The loop's one queue: many threads add, and the loop thread takes, in order. It is a ring under a
 * lock, so adding allocates nothing and an empty one costs a frame one read.
 */
public final class LoopQueue {
  private static final int MAX_CALLS = 1 << 20;
  private static final int SMALLEST = 4;
  private static final int LARGEST_KEPT = 1 << 16;

  /** What an item is, which decides how it runs and which limit it counts against. */
  public enum Kind {
    /** A method called from another thread. */
    CALL,
    /** A call that is never refused: a close, or the end of some work. */
    SIGNAL,
    TASK,
    /** A task that would have run in place, had its caller been the loop thread. */
    DEFERRED_TASK,
    COMMAND;

    /**
     * Returns whether it is users' work, which is a pass of its own and counts against the
     * capacity.
     */
    public boolean isPass() {
      return isTask() || this == COMMAND;
    }

    private boolean isTask() {
      return this == TASK || this == DEFERRED_TASK;
    }
  }

  private final int capacity;
  private final Runnable wake;

  private @Nullable Object[] items = new Object[SMALLEST];
  private Kind[] kinds = new Kind[SMALLEST];

  /** The {@link Journal}'s label of each item from outside, and null for those from callbacks. */
  private @Nullable Object[] labels = new Object[SMALLEST];

  private volatile long added;
  private volatile long deferredEnd;
  private long taken;
  private int tasks;
  private int calls;
  private volatile boolean sealed;

  LoopQueue(int capacity, Runnable wake) {
    this.capacity = capacity;
    this.wake = wake;
  }

  /** Returns false, and adds nothing, if the queue is sealed or that kind's limit is reached. */
  boolean offer(Kind kind, @Nullable Object label, Object item) {
    synchronized (this) {
      boolean task = kind.isPass();
      if (sealed || (task && tasks >= capacity) || (kind == Kind.CALL && calls >= MAX_CALLS)) {
        return false;
      }
      if (added - taken == items.length) {
        resize(items.length * 2);
      }
      int index = index(added);
      items[index] = item;
      kinds[index] = kind;
      labels[index] = label;
      added = added + 1;
      tasks += task ? 1 : 0;
      calls += kind == Kind.CALL ? 1 : 0;
      if (kind == Kind.CALL || kind == Kind.DEFERRED_TASK) {
        deferredEnd = added;
      }
    }
    wake.run();
    return true;
  }

  /** Says why an item of that kind was refused. */
  public RejectedExecutionException refusal(Kind kind) {
    if (sealed) {
      return new RejectedExecutionException("The loop has closed, and takes no more tasks");
    }
    return new RejectedExecutionException(
        kind == Kind.CALL
            ? "The loop's queue is full, with "
                + MAX_CALLS
                + " calls from other threads. Is it getting frames?"
            : "The loop's queue is full, with "
                + capacity
                + " tasks and commands. Is it getting frames? If so, send less or raise"
                + " withQueueCapacity.");
  }

  /** Marks the present end of the queue, for {@link #hasItemBefore}. */
  public long end() {
    return added;
  }

  public boolean hasItemBefore(long end) {
    return taken < end;
  }

  /** Returns whether something waits only because its caller was not the loop thread. */
  boolean hasDeferred() {
    return hasItemBefore(deferredEnd);
  }

  public synchronized Kind nextKind() {
    return kinds[index(taken)];
  }

  /** Returns the label of the next item, or null if a callback queued it. */
  public synchronized @Nullable Object nextLabel() {
    return labels[index(taken)];
  }

  /** Returns the waiting items of some kinds that callbacks have queued, in order. */
  public synchronized List<Object> ownItems(Predicate<Kind> wanted) {
    List<Object> own = new ArrayList<>(0);
    for (long position = taken; position < added; position++) {
      int index = index(position);
      if (labels[index] == null && wanted.test(kinds[index])) {
        own.add(requireNonNull(items[index]));
      }
    }
    return own;
  }

  /** Drops the waiting commands that callbacks have sent. */
  public synchronized void dropOwnCommands() {
    for (long position = taken; position < added; position++) {
      if (labels[index(position)] == null && kinds[index(position)] == Kind.COMMAND) {
        blank(index(position));
      }
    }
  }

  /** Takes the first task or signal from outside ahead of its turn, or returns null. */
  public synchronized @Nullable Object takeOutsideTask() {
    for (long position = taken; position < added; position++) {
      int index = index(position);
      Object item = items[index];
      if (labels[index] != null && kinds[index] != Kind.COMMAND && item != Nothing.INSTANCE) {
        blank(index);
        return item;
      }
    }
    return null;
  }

  private void blank(int index) {
    tasks -= kinds[index].isPass() ? 1 : 0;
    calls -= kinds[index] == Kind.CALL ? 1 : 0;
    items[index] = Nothing.INSTANCE;
    kinds[index] = Kind.SIGNAL;
    labels[index] = Journal.HARMLESS;
  }

  private enum Nothing implements Runnable {
    INSTANCE;

    @Override
    public void run() {}
  }

  /** A command counts against the capacity until {@link #commandDone}, as it may be held. */
  public synchronized Object take() {
    int index = index(taken++);
    Object item = requireNonNull(items[index]);
    items[index] = null;
    labels[index] = null;
    tasks -= kinds[index].isTask() ? 1 : 0;
    calls -= kinds[index] == Kind.CALL ? 1 : 0;
    if (taken == added && items.length > LARGEST_KEPT) {
      resize(SMALLEST);
    }
    return item;
  }

  /** Counts a command that is accepted without having been in the queue. */
  public synchronized void commandAdded() {
    tasks++;
  }

  public synchronized void commandDone() {
    tasks--;
  }

  /** The tasks, commands and calls that wait. */
  public synchronized int depth() {
    return tasks + calls;
  }

  public synchronized void seal() {
    sealed = true;
  }

  public boolean isSealed() {
    return sealed;
  }

  private int index(long position) {
    return (int) position & (items.length - 1);
  }

  private void resize(int length) {
    @Nullable Object[] movedItems = new Object[length];
    Kind[] movedKinds = new Kind[length];
    @Nullable Object[] movedLabels = new Object[length];
    for (long position = taken; position < added; position++) {
      movedItems[(int) position & (length - 1)] = items[index(position)];
      movedKinds[(int) position & (length - 1)] = kinds[index(position)];
      movedLabels[(int) position & (length - 1)] = labels[index(position)];
    }
    labels = movedLabels;
    items = movedItems;
    kinds = movedKinds;
  }
}
