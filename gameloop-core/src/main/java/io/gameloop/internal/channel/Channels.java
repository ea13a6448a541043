package io.gameloop.internal.channel;

import io.gameloop.internal.clock.Nanos;
import io.gameloop.internal.clock.Scaler;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** All channels of a loop, and the loop's own time scale. Any thread may {@link #find} one. */
public final class Channels {
  private static final Comparator<Channel> BY_NAME = Comparator.comparing(Channel::name);

  /** So few channels cost a frame less than it would to track which are used. */
  private static final int ALWAYS_AWAKE = 4;

  private final FrameProgress progress;
  private final long stepNanos;
  private final float stepSeconds;
  private final Map<String, Channel> byName = new ConcurrentHashMap<>(4);

  /** Stands for all that have never been named, and is the model of most dormant ones. */
  final Channel unnamed = new Channel("");

  /** The model of the dormant channels that tick when paused, or null if there are none. */
  private @Nullable Channel inEveryState;

  private int dormantInEveryState;
  private @Nullable Channel frameTime;
  private boolean frameTimeInUse;
  private long sinceFrameTimeStep;

  private Channel[] awake = new Channel[2];
  private int count;
  private boolean sorted = true;
  StepClock[] stepClocks = new StepClock[2];
  int stepClockCount;
  private int fixedChannels;

  private boolean playing;
  private boolean held;
  private long frameOfFirstPlay = Long.MAX_VALUE;
  private volatile float scale = 1;
  private long exactScale = Scaler.ONE;

  // These hold for the current frame.
  private long frameNanos;
  private long frameScale = Scaler.ONE;

  public Channels(FrameProgress progress, long stepNanos) {
    this.progress = progress;
    this.stepNanos = stepNanos;
    this.stepSeconds = Nanos.toSeconds(stepNanos);
    setRunning(unnamed.stepClock(), true);
  }

  public FrameProgress progress() {
    return progress;
  }

  /** Returns the channel of that name, ready to be used or changed. It is made on first use. */
  public Channel named(String name) {
    Channel channel = byName.get(name);
    if (channel == null) {
      channel = new Channel(name);
      joinFrame(channel, unnamed);
      channel.time.set(0);
      channel.frames.set(0);
      channel.namedInPlay = progress.frame() > frameOfFirstPlay;
      byName.put(name, channel);
    }
    return wake(channel);
  }

  /** Makes a channel ready to be used or changed, if it has been dormant. */
  public Channel wake(Channel channel) {
    channel.named = true;
    Dormancy dormancy = channel.dormancy;
    if (dormancy != null) {
      Channel model = dormancy.model();
      dormancy.catchUp(channel);
      joinFrame(channel, model);
      channel.dormancy = null;
      if (model == inEveryState && --dormantInEveryState == 0) {
        setRunning(model.stepClock(), false);
        inEveryState = null;
      }
    }
    return channel;
  }

  /** Lets frames see a channel, as if it had been running in this frame as its model has. */
  private void joinFrame(Channel channel, Channel model) {
    boolean ticking = model.isTicking();
    boolean follows = channel.runs(true);
    if (follows) {
      channel.loopScaler.setCarry(ticking ? model.loopCarryBefore() : model.loopScaler.carry());
    }
    // Since a restore, a model may not have ticked although its channel runs in every state.
    if (!held && (ticking || !channel.runs(false))) {
      channel.beginFrame(ticking, frameNanos, frameScale, stepSeconds);
    }
    if (follows) {
      channel.stepClock().copyFrom(model.stepClock());
    }
    setRunning(channel.stepClock(), true);
    if (count == awake.length) {
      awake = Arrays.copyOf(awake, count * 2);
    }
    awake[count++] = channel;
    sorted = false;
    fixedChannels += channel.isFixed() ? 1 : 0;
  }

  /** Lets frames pass by the channels that nothing uses. */
  private void sweep() {
    sort(); // The first to fall dormant may found a model, and that must not depend on history.
    for (int i = 0; i < count; i++) {
      if (awake[i].isUsed()) {
        awake[i].named = false;
      } else {
        letSleep(awake[i]);
      }
    }
    compact();
  }

  /** Makes a channel dormant, between frames. A {@link #compact} must follow. */
  void letSleep(Channel channel) {
    channel.dormancy = new Dormancy(channel, modelFor(channel), stepNanos);
    channel.halt(false);
    setRunning(channel.stepClock(), false);
  }

  /** Forgets a channel that is awake and unused. A {@link #compact} must follow. */
  void forget(Channel channel) {
    channel.forgotten = true;
    byName.remove(channel.name());
    setRunning(channel.stepClock(), false);
  }

  @SuppressWarnings("NullAway") // Only the array beyond the count is cleared.
  void compact() {
    int kept = 0;
    for (int i = 0; i < count; i++) {
      if (awake[i].dormancy == null && !awake[i].forgotten) {
        awake[kept++] = awake[i];
      }
    }
    Arrays.fill(awake, kept, count, null);
    count = kept;
  }

  private Channel modelFor(Channel channel) {
    if (!channel.runs(false)) {
      return unnamed;
    }
    if (inEveryState == null) {
      inEveryState = new Channel("");
      inEveryState.setTickWhenPaused(true);
      inEveryState.stepClock().copyFrom(channel.stepClock());
      inEveryState.loopScaler.setCarry(channel.loopScaler.carry());
      setRunning(inEveryState.stepClock(), true);
    }
    dormantInEveryState++;
    return inEveryState;
  }

  /** Returns the channel of that name to read, or else one that stands for all never yet named. */
  public Channel find(String name) {
    return byName.getOrDefault(name, unnamed);
  }

  /** Returns a channel's time, which is 0 until it has been named. Any thread may call it. */
  public long timeNanos(String name) {
    Channel channel = byName.get(name);
    return channel == null ? 0 : channel.timeNanos();
  }

  /** Sorts the channels that are awake by name, for {@link #get}, and counts them. */
  public int sort() {
    if (!sorted) {
      Arrays.sort(awake, 0, count, BY_NAME);
      sorted = true;
    }
    return count;
  }

  public Channel get(int index) {
    return awake[index];
  }

  /** Returns all channels that have been named, by name. */
  public List<Channel> list() {
    List<Channel> all = new ArrayList<>(byName.values());
    all.sort(BY_NAME);
    return all;
  }

  public float scale() {
    return scale;
  }

  public void setScale(float scale) {
    this.scale = scale;
    exactScale = Scaler.billionths(scale);
  }

  /** Returns the loop's scale in the current frame, in billionths. */
  long frameScale() {
    return frameScale;
  }

  /** Returns whether any channel is fixed in the current frame. */
  public boolean hasFixed() {
    return fixedChannels > 0;
  }

  public boolean isPlaying() {
    return playing;
  }

  /** Channels halt at once, but begin to run only with the next frame. */
  public void setPlaying(boolean playing) {
    this.playing = playing;
    if (playing) {
      frameOfFirstPlay = Math.min(frameOfFirstPlay, progress.frame());
    }
    haltIfNeeded(unnamed);
    for (int i = 0; i < count; i++) {
      haltIfNeeded(awake[i]);
    }
    refundSteps();
  }

  /** Notes that the game's set-up is over, since a save of a game in play is being restored. */
  void endSetUp() {
    frameOfFirstPlay = Long.MIN_VALUE;
  }

  /** Sets whether no channel runs at all, as during a restore. For between frames. */
  public void setHeld(boolean now) {
    held = now;
    if (now) {
      holdAll();
    }
  }

  private void holdAll() {
    unnamed.hold();
    if (inEveryState != null) {
      inEveryState.hold();
    }
    for (int i = 0; i < count; i++) {
      awake[i].hold();
    }
  }

  public long stepNanos() {
    return stepNanos;
  }

  /** Sets a channel's own pause, as it is before the first listener hears of it. */
  public void setPauseWanted(Channel channel, boolean wanted) {
    wake(channel).setPauseWanted(wanted);
    haltUnlessRunning(channel);
  }

  public void haltUnlessRunning(Channel channel) {
    haltIfNeeded(channel);
    refundSteps();
  }

  private void haltIfNeeded(Channel channel) {
    if (!channel.runs(playing)) {
      channel.halt(progress.isTickOwed());
    }
  }

  private void refundSteps() {
    if (progress.isInPhases() && progress.isTickOwed()) {
      for (int i = 0; i < stepClockCount; i++) {
        if (!stepClocks[i].channel.isTicking()) {
          stepClocks[i].refundFrame(progress.frame());
        }
      }
    }
  }

  public void beginFrame(long deltaNanos) {
    if (held) {
      holdAll();
      return;
    }
    if (count > ALWAYS_AWAKE) {
      sweep();
    }
    frameNanos = deltaNanos;
    frameScale = exactScale;
    unnamed.beginFrame(playing, deltaNanos, frameScale, stepSeconds);
    if (inEveryState != null) {
      inEveryState.beginFrame(playing, deltaNanos, frameScale, stepSeconds);
    }
    fixedChannels = 0;
    for (int i = 0; i < count; i++) {
      awake[i].beginFrame(playing, deltaNanos, frameScale, stepSeconds);
      fixedChannels += awake[i].isFixed() ? 1 : 0;
    }
  }

  /** Sets whether frames advance a step clock. */
  @SuppressWarnings("NullAway") // Only the array beyond the count is cleared.
  public void setRunning(StepClock clock, boolean running) {
    if (running && clock.index < 0) {
      if (stepClockCount == stepClocks.length) {
        stepClocks = Arrays.copyOf(stepClocks, stepClockCount * 2);
      }
      clock.index = stepClockCount;
      stepClocks[stepClockCount++] = clock;
    } else if (!running && clock.index >= 0) {
      StepClock last = stepClocks[--stepClockCount];
      stepClocks[clock.index] = last;
      last.index = clock.index;
      stepClocks[stepClockCount] = null;
      clock.index = -1;
    }
  }

  /**
   * Decides whether a scope that goes on can do without its own step clock, and follow the one that
   * it would otherwise have. If no element steps by that one, it is moved to the scope's point
   * between two steps, so that all who draw the scope's world get the right alpha.
   */
  public boolean merge(StepClock own, StepClock shared) {
    Channel channel = own.channel;
    boolean fixed = progress.isInFrame() ? channel.isFixed() : channel.isFixedWanted();
    if (own.hasUsers() && !shared.hasUsers() && !progress.isInFrame()) {
      // Moving one fixed channel against another would make their order depend on the display.
      if (!fixed || Arrays.stream(awake, 0, count).filter(Channel::isFixedWanted).count() == 1) {
        shared.takeRemainderOf(own);
      }
    }
    return fixed || own.isInPhaseWith(shared);
  }

  /** Returns the channel of the routines that transitions wait for: unscaled, and never halted. */
  public Channel frameTime() {
    if (frameTime == null) {
      frameTime = new Channel("frame time");
      frameTime.beginFrame(true, 0, Scaler.ONE, stepSeconds);
    }
    return frameTime;
  }

  /** Returns whether a routine may be waiting on {@link #frameTime} in this frame. */
  public boolean isFrameTimeInUse() {
    return frameTimeInUse;
  }

  public void setFrameTimeInUse(boolean inUse) {
    frameTimeInUse = inUse;
  }

  /** Advances {@link #frameTime}, which counts steps of its own since a halted game runs none. */
  public void advanceFrameTime(long deltaNanos) {
    if (frameTimeInUse) {
      Channel channel = frameTime();
      channel.beginFrame(true, deltaNanos, Scaler.ONE, stepSeconds);
      sinceFrameTimeStep += deltaNanos;
      channel.steps.advance(sinceFrameTimeStep / stepNanos);
      sinceFrameTimeStep %= stepNanos;
    }
  }
}
