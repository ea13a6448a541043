package io.gameloop.internal.monitor;

import io.gameloop.GamePhase;
import io.gameloop.Subscription;
import io.gameloop.diagnostics.FrameTrace;
import io.gameloop.diagnostics.TimedCall;
import io.gameloop.internal.collect.Subscribers;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.error.ErrorSource;
import io.gameloop.internal.scope.ScopeNode;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Times each call that a loop makes into a game's code, while timing is on or Flight Recorder wants
 * it. Whoever makes such a call brackets it like this, which costs one branch while both are off:
 *
 * <pre>{@code
 * int depth = profiler.begin();
 * // The call, with its failure caught.
 * if (depth != Profiler.OFF) {
 *   profiler.end(depth, kind, code, detail, scope);
 * }
 * }</pre>
 *
 * <p>An end that is missed, as when a failure leaves the frame, is made up for by the next one
 * further out. Any thread may switch timing; all else belongs to the loop thread.
 */
public final class Profiler {
  /** What {@link #begin} returns for a call that is not timed. */
  public static final int OFF = -1;

  private final String loopName;
  private final LongSupplier clock;
  private volatile boolean timingWanted;

  /** Made when timing is first switched on, and published by {@link #timingWanted}. */
  private @Nullable Timing history;

  /** The same as {@link #history} while timing is on, and else null. */
  private @Nullable Timing timing;

  private @Nullable Recorder recorder;
  private boolean timesCallbacks;
  private boolean timesSystems;
  private int depth;
  private long lastSelfNanos;

  /** What a loop needs only if it is timed. */
  private static final class Timing {
    /** By the ordinal of the phase, and then the queue. */
    static final Origin[] PHASES =
        Stream.concat(Stream.of(GamePhase.values()).map(GamePhase::name), Stream.of("QUEUE"))
            .map(Origin::new)
            .toArray(Origin[]::new);

    static final Origin SAVE = new Origin("Save or restore");

    final CallStack stack;
    final FrameRecord frame = new FrameRecord();
    int phase;

    Timing(CallStack stack) {
      this.stack = stack;
    }

    void endPhase(long now) {
      stack.end(0, now, TimedCall.Kind.PHASE, PHASES[phase], "", "", "");
    }
  }

  public Profiler(String loopName, LongSupplier clock, boolean timed) {
    this.loopName = loopName;
    this.clock = clock;
    setTiming(timed);
    timing = history;
    timesCallbacks = timed;
  }

  public boolean isTiming() {
    return timingWanted;
  }

  /** Does the slow part on the caller's thread, so that it does not spoil the first timed frame. */
  public synchronized void setTiming(boolean on) {
    if (on && history == null) {
      history = new Timing(new CallStack(loopName, clock));
    }
    timingWanted = on;
  }

  void beginFrame(long number, long frameIndex, long deltaNanos, long now) {
    Recorder events = recorder();
    if (timingWanted || timesCallbacks || events != null) {
      beginWatchedFrame(number, frameIndex, deltaNanos, now);
    }
  }

  private void beginWatchedFrame(long number, long frameIndex, long deltaNanos, long now) {
    Timing timed = timingWanted ? history : null;
    if (timed != null) {
      if (timing == null) {
        timed.stack.restart(now);
      }
      timed.stack.reach(0, now);
      timed.frame.number = number;
      timed.frame.frameIndex = frameIndex;
      timed.frame.start = now;
      timed.frame.tookBefore = timed.stack.takeOutermostNanos();
      timed.phase = Timing.PHASES.length - 1;
      timed.stack.begin(0, now);
    }
    if (recorder != null) {
      recorder.beginFrame(frameIndex, deltaNanos);
    }
    timing = timed;
    timesCallbacks = timed != null || (recorder != null && recorder.recordsCallbacks());
    timesSystems = timed != null || (recorder != null && recorder.recordsSystems());
    depth = 1;
  }

  private @Nullable Recorder recorder() {
    if (recorder == null) {
      recorder = Recorder.ifStarted(loopName);
    }
    return recorder;
  }

  /** Returns whether phases are of no interest to anyone in this frame. */
  public boolean ignoresPhases() {
    return recorder == null && timing == null;
  }

  /** Ends the current phase, and begins the given one. */
  public void enterPhase(GamePhase phase) {
    if (recorder != null) {
      recorder.enterPhase(phase);
    }
    Timing timed = timing;
    if (timed != null) {
      long now = timed.stack.read(1);
      timed.endPhase(now);
      timed.phase = phase.ordinal();
      timed.stack.begin(0, now);
      depth = 1;
    }
  }

  void endFrame(long now, long allowedNanos) {
    depth = 0;
    if (recorder != null) {
      recorder.enterPhase(null);
      recorder.endFrame();
    }
    Timing timed = timing;
    if (timed != null) {
      timed.stack.reach(1, now);
      timed.endPhase(now);
      timed.frame.took = timed.stack.takeOutermostNanos();
      timed.frame.allowed = allowedNanos;
      timed.stack.log.endFrame(timed.frame);
    }
  }

  /** Begins a pass over elements, and returns whether each of its calls must be bracketed. */
  public boolean beginPass() {
    if (timesSystems && recorder != null) {
      recorder.beginPass();
    }
    if (timing != null) {
      timing.stack.read(depth);
    }
    return timesSystems;
  }

  /** Begins an element's call in a pass, for which {@link #beginPass} has returned true. */
  public int beginSystem() {
    if (recorder != null) {
      recorder.beginCall();
    }
    if (timing != null) {
      timing.stack.beginAtLastReading(depth); // Nothing runs between two calls of a pass.
    }
    return depth++;
  }

  public void endSystem(
      int at, Class<?> type, String callback, GamePhase phase, String channel, String scope) {
    Timing timed = timing;
    if (timed != null) {
      long now = timed.stack.read(at + 1);
      lastSelfNanos =
          timed.stack.end(at, now, TimedCall.Kind.SYSTEM, Origin.of(type), callback, "", scope);
    }
    depth = at;
    if (recorder != null) {
      recorder.endCall(type, channel, phase);
    }
  }

  /** Begins any other call, and returns its depth, or {@link #OFF}. */
  public int begin() {
    return timesCallbacks ? beginCallback() : OFF;
  }

  /** The same as {@link #begin}, for what may be a game's code or the library's own. */
  public int beginUnlessInternal(Class<?> code) {
    return timesCallbacks && !Origin.of(code).isInternal() ? beginCallback() : OFF;
  }

  private int beginCallback() {
    if (depth >= CallStack.DEEPEST) {
      return OFF;
    }
    if (recorder != null) {
      recorder.beginCallback(depth);
    }

    Timing timed = timing;
    if (timed != null) {
      timed.stack.begin(depth, timed.stack.read(depth));
    }
    return depth++;
  }

  /** Ends a call of some code that a scope owns, or that the loop owns if the scope is null. */
  public void end(
      int at, TimedCall.Kind kind, Class<?> code, String detail, @Nullable ScopeNode scope) {
    Origin origin = Origin.of(code);
    end(at, kind, origin, detail, origin.owner(scope), scope == null ? "" : scope.name());
  }

  /** Ends a call that belongs to an element. */
  public void end(
      int at, TimedCall.Kind kind, Class<?> code, String detail, Class<?> owner, String scope) {
    end(at, kind, Origin.of(code), detail, owner.getName(), scope);
  }

  /** Ends the loop thread's share of a save or a restore. */
  public void endSave(int at) {
    end(at, TimedCall.Kind.SAVE, Timing.SAVE, "", "", "");
  }

  private void end(
      int at, TimedCall.Kind kind, Origin code, String detail, String owner, String scope) {
    lastSelfNanos = 0;
    if (at >= depth) {
      return; // A call further out has ended first, as round a script that was given up.
    }
    Timing timed = timing;
    if (timed != null) {
      lastSelfNanos =
          timed.stack.end(at, timed.stack.read(at + 1), kind, code, detail, owner, scope);
    }
    depth = at;
    if (recorder != null) {
      recorder.endCallback(at, kind, code, detail, owner, scope);
    }
  }

  /** Adds the call that has just ended to a cost, which it makes if need be, and returns that. */
  public @Nullable CallTiming charge(@Nullable CallTiming cost) {
    Timing timed = timing;
    if (timed == null) {
      return cost;
    }
    CallTiming charged = cost == null ? new CallTiming() : cost;
    charged.add(timed.frame.number, lastSelfNanos);
    return charged;
  }

  /** Calls each of the loop's listeners, times them, and reports those that fail. */
  public <T> void tell(
      Subscribers<T> listeners, String callback, ErrorReporter errors, Consumer<T> call) {
    listeners.forEach(
        listener -> {
          int at = begin();
          try {
            call.accept(listener);
          } catch (Throwable failure) {
            errors.report(ErrorSource.of(listener), callback, failure);
          }
          if (at != OFF) {
            end(at, TimedCall.Kind.LISTENER, listener.getClass(), callback, null);
          }
        });
  }

  /** Begins a transition's Flight Recorder event. Closing the result ends it. */
  public Subscription recordTransition(String name) {
    Recorder events = recorder();
    return events == null ? () -> {} : events.transition(name);
  }

  /** Returns the trace of the frame that has just ended, or null if it was not timed. */
  @Nullable Trace lastTrace() {
    return timing == null ? null : timing.stack.log.trace(timing.frame);
  }

  /** Returns the number of the latest frame that was timed. */
  public synchronized long lastTimedFrame() {
    return history == null ? 0 : history.frame.number;
  }

  public synchronized List<FrameTrace> worstFrames() {
    return history == null ? List.of() : history.stack.log.worst();
  }

  public synchronized List<FrameTrace> traces(long first, long last) {
    return history == null ? List.of() : history.stack.log.traces(first, last);
  }
}
