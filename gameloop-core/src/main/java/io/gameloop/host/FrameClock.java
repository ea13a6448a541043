package io.gameloop.host;

import java.util.concurrent.locks.LockSupport;

/** Time, and the ways to wait for it. Tests substitute their own. */
interface FrameClock {

  FrameClock SYSTEM =
      new FrameClock() {
        @Override
        public long nanoTime() {
          return System.nanoTime();
        }

        @Override
        public void park(long nanos) {
          // An interrupt left standing would turn every park into a busy wait.
          Thread.interrupted();
          LockSupport.parkNanos(nanos);
        }

        @Override
        public void spin() {
          Thread.onSpinWait();
        }
      };

  /** Has no origin and may wrap, so only differences mean anything. */
  long nanoTime();

  /** Sleeps for about that long, or until the thread is unparked. */
  void park(long nanos);

  /** One turn of a busy wait. */
  void spin();
}
