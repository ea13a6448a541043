package io.gameloop.internal.thread;

/** What a {@link LoopThread} has the loop do, while it has the lock. */
public interface Drainer {
  /** Finishes what a call made in place, outside any frame, has left to do. */
  void afterCall();

  /** Runs the queue for a thread that waits for the loop. */
  void drainForWaiter();

  /** Forgets the callback that a thread was in when it called {@code System.exit}. */
  void abandonCallback();
}
