package io.gameloop.internal.coroutine;

import io.gameloop.internal.error.Platform;
import io.gameloop.internal.thread.LoopThread;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** Passes the loop's lock between a script's thread and the thread that resumes it. */
final class ScriptThread {
  private static final ThreadFactory THREADS =
      Platform.has(VirtualThreads.BUILDER) ? VirtualThreads.factory() : Thread::new;

  private final LoopThread loop;
  private final Thread script;
  private Thread lender = Thread.currentThread();
  private volatile boolean withScript;
  private boolean started;

  ScriptThread(LoopThread loop, String threadName, Runnable body) {
    this.loop = loop;
    this.script = THREADS.newThread(() -> run(body));
    script.setName(threadName);
    script.setDaemon(true);
  }

  boolean isScriptThread() {
    return Thread.currentThread() == script;
  }

  /** Runs the script until it hands back or ends. {@code overdue} hears once of a long turn. */
  void lend(Consumer<Thread> overdue) {
    lender = Thread.currentThread();
    loop.lock().handTo(script);
    withScript = true;
    try {
      if (started) {
        LockSupport.unpark(script);
      } else {
        script.start();
        started = true;
      }
      awaitReturn(overdue);
    } finally {
      withScript = false;
      loop.lock().handTo(Thread.currentThread());
    }
  }

  private void awaitReturn(Consumer<Thread> overdue) {
    long deadline = System.nanoTime() + loop.slowWaitNanos();
    boolean interrupted = false;
    for (long left = loop.slowWaitNanos();
        withScript && left > 0;
        left = deadline - System.nanoTime()) {
      LockSupport.parkNanos(this, left);
      interrupted |= Thread.interrupted();
    }
    try {
      if (withScript) {
        overdue.accept(script);
      }
    } finally {
      parkWhile(true, interrupted);
    }
  }

  /** On the script's thread: ends its turn, and waits for the next. */
  void handBack() {
    giveUpTurn();
    parkWhile(false, false);
  }

  private void run(Runnable body) {
    try {
      loop.lock().adoptCurrentThread();
      body.run();
    } finally {
      giveUpTurn();
    }
  }

  private void giveUpTurn() {
    Thread waiting = lender;
    withScript = false;
    LockSupport.unpark(waiting);
  }

  private void parkWhile(boolean scriptHasIt, boolean wasInterrupted) {
    boolean interrupted = wasInterrupted;
    while (withScript == scriptHasIt) {
      LockSupport.park(this);
      interrupted |= Thread.interrupted();
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  /** The thread has nothing left to run, so this is brief. */
  void awaitThreadEnd() {
    boolean interrupted = false;
    while (script.isAlive()) {
      try {
        script.join();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
