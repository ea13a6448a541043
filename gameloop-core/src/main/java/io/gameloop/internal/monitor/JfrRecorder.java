package io.gameloop.internal.monitor;

import io.gameloop.GamePhase;
import io.gameloop.Subscription;
import io.gameloop.internal.tick.ElementCalls;
import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.EventType;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import jdk.jfr.Timespan;
import org.jspecify.annotations.Nullable;

/** Writes one loop's events. It allocates only those that a recording has enabled. */
final class JfrRecorder implements Recorder {
  @Category("GameLoop")
  @StackTrace(false)
  abstract static class LoopEvent extends Event {
    @Label("Loop")
    String loop = "";
  }

  @Name("io.gameloop.Frame")
  @Label("Frame")
  @Description("One frame of a game loop")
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
  static final class PhaseEvent extends LoopEvent {
    @Label("Phase")
    String phase = "";
  }

  @Name("io.gameloop.System")
  @Label("System")
  @Description("One call of an element in a pass")
  static final class SystemEvent extends LoopEvent {
    @Label("Class")
    Class<?> systemClass = Object.class;

    @Label("Channel")
    String channel = "";

    @Label("Phase")
    String phase = "";
  }

  @Name("io.gameloop.Transition")
  @Label("Transition")
  @Description("A transition of the game, with the slow work of its listeners")
  static final class TransitionEvent extends LoopEvent {
    @Label("Transition")
    String transition = "";
  }

  private static final EventType FRAMES = EventType.getEventType(FrameEvent.class);
  private static final EventType PHASES = EventType.getEventType(PhaseEvent.class);
  private static final EventType SYSTEMS = EventType.getEventType(SystemEvent.class);
  private static final EventType TRANSITIONS = EventType.getEventType(TransitionEvent.class);

  private final String loopName;
  private @Nullable FrameEvent frame;
  private @Nullable PhaseEvent phase;
  private @Nullable SystemEvent call;

  private JfrRecorder(String loopName) {
    this.loopName = loopName;
  }

  /** Returns the interface, so that verifying a caller does not load this class. */
  static Recorder of(String loopName) {
    return new JfrRecorder(loopName);
  }

  @Override
  public void beginFrame(long index, long deltaNanos) {
    if (FRAMES.isEnabled()) {
      frame = begin(new FrameEvent());
      frame.frame = index;
      frame.delta = deltaNanos;
    }
  }

  @Override
  public void endFrame() {
    if (frame != null) {
      frame.commit();
      frame = null;
    }
  }

  @Override
  public void enterPhase(@Nullable GamePhase next) {
    if (phase != null) {
      phase.commit();
      phase = null;
    }
    if (next != null && PHASES.isEnabled()) {
      phase = begin(new PhaseEvent());
      phase.phase = next.name();
    }
  }

  @Override
  public boolean recordsSystems() {
    return SYSTEMS.isEnabled();
  }

  @Override
  public void beginCall() {
    call = SYSTEMS.isEnabled() ? begin(new SystemEvent()) : null;
  }

  @Override
  public void endCall(ElementCalls member, GamePhase in) {
    if (call != null) {
      call.systemClass = member.type();
      call.channel = member.channel().name();
      call.phase = in.name();
      call.commit();
      call = null;
    }
  }

  @Override
  public Subscription transition(String name) {
    if (!TRANSITIONS.isEnabled()) {
      return () -> {};
    }
    TransitionEvent event = begin(new TransitionEvent());
    event.transition = name;
    return event::commit;
  }

  private <E extends LoopEvent> E begin(E event) {
    event.loop = loopName;
    event.begin();
    return event;
  }
}
