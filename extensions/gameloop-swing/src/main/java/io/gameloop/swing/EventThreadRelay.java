package io.gameloop.swing;

import io.gameloop.host.FrameStopwatch;
import io.gameloop.host.FrameTarget;
import java.awt.EventQueue;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Passes frames and drains from a timing thread to the event thread, one of each at a time. A frame
 * that either thread leaves out is not reported as dropped, because the next delta covers its time.
 */
final class EventThreadRelay implements FrameTarget {
  private final FrameTarget loop;
  private final FrameStopwatch stopwatch;
  private final AtomicBoolean framePosted = new AtomicBoolean();
  private final AtomicBoolean drainPosted = new AtomicBoolean();

  EventThreadRelay(FrameTarget loop, FrameStopwatch stopwatch) {
    this.loop = loop;
    this.stopwatch = stopwatch;
  }

  @Override
  public void frame(long periodNanos) {
    if (framePosted.compareAndSet(false, true)) {
      EventQueue.invokeLater(this::runFrame);
    }
  }

  private void runFrame() {
    try {
      stopwatch.runFrame(loop);
    } finally {
      // If this came first, a modal dialog opened in a frame would run another frame inside it.
      framePosted.set(false);
    }
  }

  @Override
  public void drain() {
    if (drainPosted.compareAndSet(false, true)) {
      EventQueue.invokeLater(this::runDrain);
    }
  }

  private void runDrain() {
    drainPosted.set(false);
    loop.drain();
  }

  @Override
  public String name() {
    return loop.name();
  }

  @Override
  public void onWorkQueued(Runnable wake) {
    loop.onWorkQueued(wake);
  }

  @Override
  public void close() {
    loop.close();
  }
}
