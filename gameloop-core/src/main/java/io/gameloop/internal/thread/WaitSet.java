package io.gameloop.internal.thread;

import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;

/** Threads that have parked until something happens. */
final class WaitSet {
  private static final Thread[] NONE = {};

  private volatile Thread[] threads = NONE;

  synchronized void addCurrent() {
    Thread[] more = Arrays.copyOf(threads, threads.length + 1);
    more[more.length - 1] = Thread.currentThread();
    threads = more;
  }

  synchronized void removeCurrent() {
    Thread me = Thread.currentThread();
    threads = Arrays.stream(threads).filter(thread -> thread != me).toArray(Thread[]::new);
  }

  void wakeAll() {
    for (Thread thread : threads) {
      LockSupport.unpark(thread);
    }
  }
}
