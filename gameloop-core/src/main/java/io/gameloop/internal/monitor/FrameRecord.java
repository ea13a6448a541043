package io.gameloop.internal.monitor;

/** The figures of one timed frame, and the positions of its calls. It is filled again and again. */
final class FrameRecord {
  /** The frame's number, or 0 while this holds no frame. */
  long number;

  long frameIndex;
  long start;
  long took;
  long tookBefore;
  long allowed;
  long firstCall;
  long endOfCalls;

  void copyFrom(FrameRecord other) {
    number = other.number;
    frameIndex = other.frameIndex;
    start = other.start;
    took = other.took;
    tookBefore = other.tookBefore;
    allowed = other.allowed;
    firstCall = other.firstCall;
    endOfCalls = other.endOfCalls;
  }

  int callCount() {
    return (int) (endOfCalls - firstCall);
  }

  /** Returns the time by which the worst frames are ranked. */
  long busy() {
    return took + tookBefore;
  }
}
