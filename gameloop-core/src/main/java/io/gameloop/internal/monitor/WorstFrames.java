package io.gameloop.internal.monitor;

import io.gameloop.diagnostics.FrameTrace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps copies of the worst frames of the recent past. */
final class WorstFrames {
  private static final int KEPT = 10;
  private static final long MAX_AGE_NANOS = 600_000_000_000L;

  private static final class Slot {
    final FrameRecord frame = new FrameRecord();
    Spans spans = new Spans(0);

    /** Made on the first read, so that a tool which polls copies each frame only once. */
    @Nullable Trace trace;
  }

  private final Slot[] slots = new Slot[KEPT];

  WorstFrames() {
    Arrays.setAll(slots, unused -> new Slot());
  }

  void offer(FrameRecord frame, Spans spans) {
    Slot least = slots[0];
    for (Slot slot : slots) {
      if (frame.start - slot.frame.start > MAX_AGE_NANOS) {
        slot.frame.number = 0;
      }
      least = rank(slot) < rank(least) ? slot : least;
    }
    if (frame.busy() > rank(least)) {
      if (least.spans.capacity() < frame.callCount()) {
        least.spans = new Spans(frame.callCount());
      }
      spans.copyTo(least.spans, frame.firstCall, frame.endOfCalls);
      least.frame.copyFrom(frame);
      least.trace = null;
    }
  }

  private static long rank(Slot slot) {
    return slot.frame.number == 0 ? -1 : slot.frame.busy();
  }

  /** Returns the frames, worst first. */
  List<FrameTrace> read(String loopName) {
    Slot[] ranked = slots.clone();
    Arrays.sort(ranked, (a, b) -> Long.compare(rank(b), rank(a)));
    List<FrameTrace> traces = new ArrayList<>();
    for (Slot slot : ranked) {
      if (slot.frame.number != 0) {
        slot.trace = slot.trace != null ? slot.trace : new Trace(loopName, slot.frame, slot.spans);
        traces.add(slot.trace);
      }
    }
    return List.copyOf(traces);
  }
}
