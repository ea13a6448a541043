package io.gameloop.internal.monitor;

import io.gameloop.diagnostics.FrameTrace;
import io.gameloop.diagnostics.TimedCall;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A copy of one frame's record and calls. The calls become objects only when they are read. */
final class Trace implements FrameTrace {
  private final String loopName;
  private final FrameRecord frame = new FrameRecord();
  private final Spans spans;

  /** Threads may race to set it, since the value is immutable. */
  private @Nullable TimedCall slowest;

  /** The calls that have a kind, code and owner in common. */
  private static final class Group {
    TimedCall longest;
    Duration sum = Duration.ZERO;

    Group(TimedCall first) {
      longest = first;
    }

    void add(TimedCall call) {
      sum = sum.plus(call.selfTime());
      longest = call.selfTime().compareTo(longest.selfTime()) > 0 ? call : longest;
    }
  }

  Trace(String loopName, FrameRecord record, Spans source) {
    this.loopName = loopName;
    frame.copyFrom(record);
    spans = new Spans(record.callCount());
    source.copyTo(spans, record.firstCall, record.endOfCalls);
  }

  @Override
  public String loopName() {
    return loopName;
  }

  @Override
  public long number() {
    return frame.number;
  }

  @Override
  public long frameIndex() {
    return frame.frameIndex;
  }

  @Override
  public long startNanos() {
    return frame.start;
  }

  @Override
  public Duration took() {
    return Duration.ofNanos(frame.took);
  }

  @Override
  public Duration allowed() {
    return Duration.ofNanos(frame.allowed);
  }

  @Override
  public Duration tookBefore() {
    return Duration.ofNanos(frame.tookBefore);
  }

  @Override
  public List<TimedCall> calls() {
    // Each call is stored after those inside it. Read backwards, it comes before them.
    Deque<TimedCall> open = new ArrayDeque<>();
    List<TimedCall> calls = new ArrayList<>();
    for (long position = frame.endOfCalls - 1; position >= frame.firstCall; position--) {
      TimedCall call = spans.get(position, frame.start);
      while (!open.isEmpty() && open.getFirst().depth() >= call.depth()) {
        calls.add(open.removeFirst());
      }
      open.addFirst(call);
    }
    calls.addAll(open);
    Collections.reverse(calls);
    return Collections.unmodifiableList(calls);
  }

  @Override
  public TimedCall slowestCall() {
    TimedCall known = slowest;
    if (known == null) {
      known = slowestOf(calls());
      slowest = known;
    }
    return known;
  }

  /** The same as {@link #slowestCall}, but without what came before the frame. */
  TimedCall slowestInFrame() {
    List<TimedCall> calls = calls();
    int first = 0;
    while (calls.get(first).kind() != TimedCall.Kind.PHASE) {
      first++;
    }
    return slowestOf(calls.subList(first, calls.size()));
  }

  private static TimedCall slowestOf(List<TimedCall> calls) {
    Map<List<Object>, Group> groups = new LinkedHashMap<>();
    for (TimedCall call : calls) {
      List<Object> key = List.of(call.kind(), call.name(), call.owner(), call.origin());
      groups.computeIfAbsent(key, unused -> new Group(call)).add(call);
    }
    Comparator<Group> byBlame =
        Comparator.<Group, Duration>comparing(group -> group.sum)
            .thenComparing(group -> group.longest.kind() != TimedCall.Kind.PHASE);
    return Collections.max(groups.values(), byBlame).longest;
  }

  @Override
  public String toString() {
    return "Frame " + frame.frameIndex + " took " + took() + ", mostly in " + slowestCall();
  }
}
