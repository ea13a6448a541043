package io.gameloop.examples.balls.demo;

import io.gameloop.examples.balls.wiring.Settings;
import io.gameloop.examples.balls.wiring.WiredGame;
import io.gameloop.examples.balls.wiring.Wiring;
import io.gameloop.host.FixedRateAdapter;
import io.gameloop.runtime.GameLoop;
import io.gameloop.runtime.GameLoopConfig;
import java.time.Duration;

/** Plays on a thread of the loop's own, by the wall clock. */
final class RealTimeRun {
  private RealTimeRun() {}

  /** Returns a line that says how it went. */
  static String play(Duration time, long seed) throws InterruptedException {
    WiredGame wired =
        Wiring.MANUAL.open(new Settings(GameLoopConfig.defaults(), FixedRateAdapter.hz(60), seed));
    GameLoop loop = wired.loop();
    Thread thread;
    long frames;
    long nanos;
    try (wired) {
      thread = loop.call(Thread::currentThread).join();
      long firstFrame = loop.getFrameIndex();
      long began = System.nanoTime();
      Thread.sleep(time.toMillis());
      frames = loop.getFrameIndex() - firstFrame;
      nanos = System.nanoTime() - began;
    }
    loop.whenDestroyed().join();
    thread.join(Duration.ofSeconds(10).toMillis());
    if (thread.isAlive()) {
      throw new IllegalStateException(thread.getName() + " outlived its loop");
    }
    return "On a real FixedRateAdapter at 60 Hz: %s frames in %s, then closed cleanly (%s, thread ended)."
        .formatted(frames, ScriptedRound.seconds(nanos / 1e9), loop.getState());
  }
}
