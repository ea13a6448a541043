package io.gameloop.internal.monitor;

import io.gameloop.GamePhase;
import io.gameloop.Subscription;
import io.gameloop.diagnostics.TimedCall;
import io.gameloop.internal.error.Platform;
import java.util.ArrayList;
import java.util.List;
import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Enabled;
import jdk.jfr.Event;
import jdk.jfr.EventType;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import jdk.jfr.Timespan;
import org.jspecify.annotations.Nullable;

/**
 * Writes one loop's events to Flight Recorder. No other class of the library uses {@code jdk.jfr}.
 *
 * <p>Frames, phases and calls are too frequent to write them all, so an {@link EventSampler} for
 * each type chooses among them. Those that turn out to be slow are written too. To find those,
 * every one must be timed, and reading the clock is then most of the cost. So the reading that ends
 * one call or phase also starts the next.
 */
@Platform.NotOnAndroid
final class JfrRecorder implements Recorder {
  /** A frame, phase or call that takes at least this long is always recorded. */
  private static final long SLOW_NANOS = 1_000_000;

  /** The most by which the event of a slow frame, phase or call may start too early. */
  private static final long START_TOLERANCE_NANOS = 20_000;

  private static final EventSampler FRAME_SAMPLER = new EventSampler();
  private static final EventSampler PHASE_SAMPLER = new EventSampler();
  private static final EventSampler SYSTEM_SAMPLER = new EventSampler();

  private static final EventSampler CALLBACK_SAMPLER = new EventSampler();

  private static final EventType FRAMES = EventType.getEventType(FrameEvent.class);
  private static final EventType PHASES = EventType.getEventType(PhaseEvent.class);
  private static final EventType SYSTEMS = EventType.getEventType(SystemEvent.class);
  private static final EventType CALLBACKS = EventType.getEventType(CallbackEvent.class);
  private static final EventType TRANSITIONS = EventType.getEventType(TransitionEvent.class);
  private static final EventType NO_SAMPLING = EventType.getEventType(NoSamplingEvent.class);

  private final String loopName;
  private final FrameEvent frame = new FrameEvent();
  private final PhaseEvent phase = new PhaseEvent();
  private final SystemEvent call = new SystemEvent();
  private final EventTimer frameTimer = new EventTimer();
  private final EventTimer phaseTimer = new EventTimer();
  private final EventTimer callTimer = new EventTimer();

  // Callbacks run within one another, so each depth has an event and a timer of its own.
  private final List<CallbackEvent> callbacks = new ArrayList<>(0);
  private final List<EventTimer> callbackTimers = new ArrayList<>(0);

  private boolean recordsFrame;
  private boolean recordsCallbacks;
  private boolean recordsPhases;
  private boolean recordsSystems;
  private boolean recordsAll;
  private @Nullable GamePhase currentPhase;

  /** Whether the next call starts at {@link #lastCallEndedAt}, with nothing in between. */
  private boolean followsCall;

  private long lastCallEndedAt;

  private JfrRecorder(String loopName) {
    this.loopName = loopName;
    frame.loop = loopName;
    phase.loop = loopName;
    call.loop = loopName;
  }

  @Override
  public void beginFrame(long index, long deltaNanos) {
    recordsFrame = isEnabled(FRAMES, FRAME_SAMPLER);
    recordsPhases = isEnabled(PHASES, PHASE_SAMPLER);
    recordsSystems = isEnabled(SYSTEMS, SYSTEM_SAMPLER);
    recordsCallbacks = isEnabled(CALLBACKS, CALLBACK_SAMPLER);
    recordsAll = NO_SAMPLING.isEnabled();
    if (recordsFrame) {
      frame.frame = index;
      frame.delta = deltaNanos;
      frameTimer.start(frame, FRAME_SAMPLER, System.nanoTime());
    }
  }

  /** Also resets the sampler of a disabled type, so that the next recording starts afresh. */
  private static boolean isEnabled(EventType type, EventSampler sampler) {
    boolean enabled = type.isEnabled();
    if (!enabled) {
      sampler.reset();
    }
    return enabled;
  }

  @Override
  public void endFrame() {
    if (recordsFrame && frameTimer.stop(frame, System.nanoTime())) {
      frame.commit();
    }
  }

  @Override
  public void enterPhase(@Nullable GamePhase next) {
    if (!recordsPhases) {
      return;
    }
    long now = System.nanoTime();
    if (currentPhase != null && phaseTimer.stop(phase, now)) {
      phase.phase = currentPhase.name();
      phase.commit();
      now = System.nanoTime();
    }
    currentPhase = next;
    if (next != null) {
      phaseTimer.start(phase, PHASE_SAMPLER, now);
    }
  }

  @Override
  public boolean recordsSystems() {
    return recordsSystems;
  }

  @Override
  public void beginPass() {
    followsCall = false;
  }

  @Override
  public void beginCall() {
    if (recordsSystems) {
      callTimer.start(call, SYSTEM_SAMPLER, followsCall ? lastCallEndedAt : System.nanoTime());
    }
  }

  @Override
  public void endCall(Class<?> type, String channel, GamePhase in) {
    if (!recordsSystems) {
      return;
    }
    lastCallEndedAt = System.nanoTime();
    followsCall = true;
    if (callTimer.stop(call, lastCallEndedAt)) {
      call.systemClass = type;
      call.channel = channel;
      call.phase = in.name();
      call.commit();
      // The event is reused, and must not keep a removed element's class loaded.
      call.systemClass = Object.class;
      followsCall = false;
    }
  }

  @Override
  public boolean recordsCallbacks() {
    return recordsCallbacks;
  }

  @Override
  public void beginCallback(int depth) {
    if (recordsCallbacks) {
      while (callbacks.size() <= depth) {
        callbacks.add(new CallbackEvent());
        callbackTimers.add(new EventTimer());
      }
      callbackTimers.get(depth).start(callbacks.get(depth), CALLBACK_SAMPLER, System.nanoTime());
    }
  }

  @Override
  public void endCallback(
      int depth, TimedCall.Kind kind, Origin code, String detail, String owner, String scope) {
    CallbackEvent event =
        recordsCallbacks && depth < callbacks.size() ? callbacks.get(depth) : null;
    if (event != null && callbackTimers.get(depth).stop(event, System.nanoTime())) {
      event.loop = loopName;
      event.kind = kind.name();
      event.name = code.name();
      event.detail = detail;
      event.owner = owner;
      event.scope = scope;
      event.origin = code.place().orElse("");
      event.commit();
    }
  }

  @Override
  public Subscription transition(String name) {
    if (!TRANSITIONS.isEnabled()) {
      return () -> {};
    }
    TransitionEvent event = new TransitionEvent();
    event.loop = loopName;
    event.transition = name;
    event.begin();
    return event::commit;
  }

  /** Creates recorders. It is a class of its own so that asking does not load the event classes. */
  @Platform.NotOnAndroid
  static final class Factory {
    private Factory() {}

    /** Returns null until Flight Recorder has been started, since registering events is slow. */
    static @Nullable Recorder ifStarted(String loopName) {
      return FlightRecorder.isInitialized() ? new JfrRecorder(loopName) : null;
    }
  }

  /** Times one use of an event after another, and decides which of them are written. */
  @Platform.NotOnAndroid
  private final class EventTimer {
    private long startedAt;
    private long eventBegunAt = System.nanoTime() - START_TOLERANCE_NANOS;
    private boolean sampled;

    void start(Event event, EventSampler sampler, long now) {
      startedAt = now;
      sampled = recordsAll || sampler.sample(now);
      // Event.begin() reads the clock again. A slow event can do with a start that is a bit early.
      if (sampled || now - eventBegunAt >= START_TOLERANCE_NANOS) {
        event.begin();
        eventBegunAt = now;
      }
    }

    /** Returns whether the event is to be committed, and ends it if so. */
    boolean stop(Event event, long now) {
      boolean keep = sampled || now - startedAt >= SLOW_NANOS;
      if (keep) {
        event.end();
      }
      return keep;
    }
  }

  @Category("GameLoop")
  @StackTrace(false)
  @Platform.NotOnAndroid
  abstract static class LoopEvent extends Event {
    @Label("Loop")
    String loop = "";
  }

  @Name("io.gameloop.Frame")
  @Label("Frame")
  @Description("One frame of a game loop")
  @Platform.NotOnAndroid
  static final class FrameEvent extends LoopEvent {
    @Label("Frame Index")
    long frame;

    @Label("Delta")
    @Timespan(Timespan.NANOSECONDS)
    long delta;
  }

  @Name("io.gameloop.Phase")
  @Label("Phase")
  @Description("One phase of a frame, with its hooks")
  @Platform.NotOnAndroid
  static final class PhaseEvent extends LoopEvent {
    @Label("Phase")
    String phase = "";
  }

  @Name("io.gameloop.System")
  @Label("System")
  @Description("One call of an element in a pass")
  @Platform.NotOnAndroid
  static final class SystemEvent extends LoopEvent {
    @Label("Class")
    Class<?> systemClass = Object.class;

    @Label("Channel")
    String channel = "";

    @Label("Phase")
    String phase = "";
  }

  @Name("io.gameloop.Callback")
  @Label("Callback")
  @Description("One call of a timer, coroutine, condition, handler, listener, hook or task")
  @Platform.NotOnAndroid
  static final class CallbackEvent extends LoopEvent {
    @Label("TimedCall.Kind")
    String kind = "";

    @Label("Name")
    String name = "";

    @Label("Detail")
    String detail = "";

    @Label("Owner")
    String owner = "";

    @Label("Scope")
    String scope = "";

    @Label("Origin")
    String origin = "";
  }

  @Name("io.gameloop.Transition")
  @Label("Transition")
  @Description("A transition of the game, with the slow work of its listeners")
  @Platform.NotOnAndroid
  static final class TransitionEvent extends LoopEvent {
    @Label("Transition")
    String transition = "";
  }

  /**
   * Is never written, and only serves as a switch. A custom setting on the other events would not
   * do, because JDK 17 discards its combined value when two recordings disagree.
   */
  @Name("io.gameloop.NoSampling")
  @Label("No Sampling")
  @Description("Enable this to record every frame, phase and call, instead of a sample")
  @Category("GameLoop")
  @Enabled(false)
  @Platform.NotOnAndroid
  static final class NoSamplingEvent extends Event {}
}
