package io.gameloop.runtime;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.gameloop.Subscription;
import io.gameloop.host.FrameTarget;
import io.gameloop.host.IUpdateAdapter;

/** An adapter whose frames the test supplies. */
final class HandAdapter implements IUpdateAdapter {
  volatile FrameTarget target;
  volatile Thread hostThread;
  volatile int disconnections;

  @Override
  public Subscription initialize(FrameTarget target) {
    this.target = target;
    return this::disconnect;
  }

  @Override
  public boolean isHostThread() {
    return Thread.currentThread() == hostThread;
  }

  void frame() {
    target.frame(MILLISECONDS.toNanos(10));
  }

  private synchronized void disconnect() {
    disconnections++;
  }
}
