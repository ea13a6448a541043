package io.gameloop.host;

import io.gameloop.Subscription;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;

/** Stands in for a loop: counts its frames, and runs a script in each. */
class FakeTarget implements FrameTarget {
  final AtomicInteger frames = new AtomicInteger();
  final Semaphore drains = new Semaphore(0);
  final CompletableFuture<Subscription> connection = new CompletableFuture<>();
  final CompletableFuture<Thread> firstThread = new CompletableFuture<>();
  volatile long lastDelta;
  volatile Runnable wake;
  private final IntConsumer script;

  FakeTarget() {
    this(frame -> {});
  }

  /** The script is given the frame's number, from 1. */
  FakeTarget(IntConsumer script) {
    this.script = script;
  }

  FakeTarget connectTo(IUpdateAdapter adapter) {
    connection.complete(adapter.initialize(this));
    return this;
  }

  @Override
  public String name() {
    return "fake";
  }

  @Override
  public void frame(long deltaNanos) {
    lastDelta = deltaNanos;
    firstThread.complete(Thread.currentThread());
    script.accept(frames.incrementAndGet());
  }

  @Override
  public void drain() {
    drains.release();
  }

  @Override
  public void onWorkQueued(Runnable wake) {
    this.wake = wake;
  }

  @Override
  public void close() {
    connection.join().close();
  }
}
