package io.gameloop.internal.monitor;

import io.gameloop.diagnostics.FrameTrace;
import io.gameloop.diagnostics.TimedCall;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Keeps the calls of the latest frames, and the worst frames. Its memory grows until the latest
 * frames fit, or up to about 20 MB, and from then on it allocates nothing.
 */
final class FrameLog {
  private static final int MOST_CALLS = 1 << 19;
  private static final int CALLS_IN_FULL = 1 << 15;

  /** The shortest call that is kept in a frame which already has {@link #CALLS_IN_FULL}. */
  private static final long NOTABLE_NANOS = 50_000;

  private final String loopName;
  private final FrameRecord[] recent = new FrameRecord[FrameMonitor.RECENT_FRAMES];
  private final WorstFrames worst = new WorstFrames();
  private Spans spans = new Spans(256);
  private long next;
  private long firstOfFrame;

  /** The position of the oldest call that is worth growing for. */
  private long oldestWanted;

  FrameLog(String loopName) {
    this.loopName = loopName;
    Arrays.setAll(recent, unused -> new FrameRecord());
  }

  /** Returns whether the current frame has room for a call. */
  boolean admits(TimedCall.Kind kind, long took) {
    long count = next - firstOfFrame;
    return count < CALLS_IN_FULL
        || kind == TimedCall.Kind.PHASE
        || (took >= NOTABLE_NANOS && count < 2 * CALLS_IN_FULL);
  }

  /** Adds the times of a call. Its {@linkplain #name names} must follow. */
  void add(TimedCall.Kind kind, int depth, long start, long took, long self) {
    if (next - oldestWanted >= spans.capacity() && spans.capacity() < MOST_CALLS) {
      Spans larger = new Spans(2 * spans.capacity());
      spans.copyTo(larger, oldestWanted, next);
      spans = larger;
    }
    spans.setTimes(next++, kind, depth, start, took, self);
  }

  void name(Origin origin, String detail, String owner, String scope) {
    spans.setNames(next - 1, origin, detail, owner, scope);
  }

  /** Forgets the calls since the last frame ended. */
  void discardCalls() {
    next = firstOfFrame;
  }

  /** Files the calls so far under a frame, whose other figures are in the given record. */
  void endFrame(FrameRecord frame) {
    frame.firstCall = firstOfFrame;
    frame.endOfCalls = next;
    firstOfFrame = next;
    FrameRecord kept = recordOf(frame.number);
    oldestWanted = Math.max(oldestWanted, kept.endOfCalls);
    kept.copyFrom(frame);
    worst.offer(frame, spans);
  }

  private FrameRecord recordOf(long number) {
    return recent[(int) number & (recent.length - 1)];
  }

  /** Returns the trace of the frame that has just ended. */
  Trace trace(FrameRecord frame) {
    return new Trace(loopName, frame, spans);
  }

  List<FrameTrace> worst() {
    return worst.read(loopName);
  }

  List<FrameTrace> traces(long first, long last) {
    NavigableMap<Long, FrameTrace> found = new TreeMap<>();
    for (FrameTrace frame : worst()) {
      if (frame.number() >= first && frame.number() <= last) {
        found.put(frame.number(), frame);
      }
    }
    long oldestKept = Math.max(oldestWanted, next - spans.capacity());
    for (FrameRecord frame : recent) {
      if (frame.number >= Math.max(1, first)
          && frame.number <= last
          && frame.firstCall >= oldestKept) {
        found.computeIfAbsent(frame.number, unused -> trace(frame));
      }
    }
    return List.copyOf(found.values());
  }
}
