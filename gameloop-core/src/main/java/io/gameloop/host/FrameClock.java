package io.gameloop.host;

import java.util.concurrent.locks.LockSupport;

/** The source of time for adapters, and the ways to wait on it. Tests substitute a fake one. */
interface FrameClock {

  FrameClock SYSTEM =
      new FrameClock() {
        @Override
        public long nanoTime() {
          return System.nanoTime();
        }

        @Override
        public void park(long nanos) {
          // A pending interrupt would turn every park into a busy wait.
          Thread.interrupted();
          LockSupport.parkNanos(nanos);
        }
      };

  /** Returns the time. It has no origin and may wrap, so only differences are meaningful. */
  long nanoTime();

  /** Sleeps for about that long, or until the thread is unparked. */
  void park(long nanos);

  /** Runs once in each iteration of a busy wait, so that a fake clock can advance. */
  default void spin() {}
}
