package io.gameloop.internal.tick;

/** The time that one element's calls take, kept only while timing is on. */
public final class CallTiming {
  /** The share of the average that the newest frame makes up. */
  private static final double WEIGHT = 1.0 / 16;

  private long frame = -1;
  private long inFrame;
  private long longest;
  private double averageBefore = -1;

  /** Adds a call, and returns the element's total for that frame. */
  public long add(long frameIndex, long nanos) {
    if (frameIndex != frame) {
      averageBefore = frame < 0 ? -1 : (double) average();
      frame = frameIndex;
      inFrame = 0;
    }
    inFrame += nanos;
    longest = Math.max(longest, inFrame);
    return inFrame;
  }

  /** A moving average over the frames in which it was called. */
  public long average() {
    return averageBefore < 0
        ? inFrame
        : Math.round(averageBefore + WEIGHT * ((double) inFrame - averageBefore));
  }

  public long longest() {
    return longest;
  }
}
