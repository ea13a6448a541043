package io.gameloop.internal.monitor;

/** The recent cost of one element, timer, coroutine or subscription. */
public final class CallTiming {
  /** The share of the average that the newest frame makes up. */
  private static final double WEIGHT = 1.0 / 16;

  /** The longest time is kept for windows of this many frames, and the latest two count. */
  private static final int WINDOW = 64;

  private long frame = -1;
  private long inFrame;
  private long longest;
  private long longestBefore;
  private double averageBefore = -1;

  void add(long frameNumber, long nanos) {
    if (frameNumber != frame) {
      long windowsPassed = frameNumber / WINDOW - frame / WINDOW;
      averageBefore = frame < 0 || windowsPassed > 1 ? -1 : (double) average();
      if (windowsPassed > 0) {
        longestBefore = windowsPassed == 1 ? longest : 0;
        longest = 0;
      }
      frame = frameNumber;
      inFrame = 0;
    }
    inFrame += nanos;
    longest = Math.max(longest, inFrame);
  }

  /**
   * Returns a moving average, in which a spike counts no longer than it does in {@link #longest}.
   */
  public long average() {
    double moving = averageBefore + WEIGHT * ((double) inFrame - averageBefore);
    return averageBefore < 0 ? inFrame : Math.min(Math.round(moving), longest());
  }

  public long longest() {
    return Math.max(longest, longestBefore);
  }

  /** Returns the number of the latest frame in which it was timed. */
  public long lastFrame() {
    return frame;
  }
}
