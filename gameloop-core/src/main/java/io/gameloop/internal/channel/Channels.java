package io.gameloop.internal.channel;

import io.gameloop.internal.clock.Nanos;
import io.gameloop.internal.clock.Scaler;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** All channels of a loop, and the loop's own time scale. Any thread may {@link #find} one. */
public final class Channels {
  private static final Comparator<Channel> BY_NAME = Comparator.comparing(Channel::name);

  private final Map<String, Channel> byName = new ConcurrentHashMap<>(4);
  private final Channel unnamed = new Channel("");
  private final Channel frameTime = new Channel("frame time");
  private final Scaler scaler = new Scaler();
  private final long stepNanos;
  private final float stepSeconds;

  private Channel[] named = new Channel[2];
  private int count;
  private boolean sorted = true;
  private boolean playing;
  private boolean frameTimeInUse;
  private volatile float scale = 1;
  private double exactScale = 1;
  private long scaledDelta;
  private long sinceFrameTimeStep;

  public Channels(long stepNanos) {
    this.stepNanos = stepNanos;
    this.stepSeconds = Nanos.toSeconds(stepNanos);
    frameTime.beginFrame(true, 0, 0, stepSeconds);
  }

  /** The channel of that name, which is made on first use and then kept. */
  public Channel named(String name) {
    Channel channel = byName.get(name);
    if (channel == null) {
      channel = new Channel(name, unnamed);
      byName.put(name, channel);
      if (count == named.length) {
        named = Arrays.copyOf(named, count * 2);
      }
      named[count++] = channel;
      sorted = false;
    }
    return channel;
  }

  /** The channel of that name, or else the one that stands for all never yet named. */
  public Channel find(String name) {
    return byName.getOrDefault(name, unnamed);
  }

  /** The channel of routines that a transition waits for: unscaled, and running in any state. */
  public Channel frameTime() {
    return frameTime;
  }

  /** Returns whether a routine may be waiting on {@link #frameTime} in this frame. */
  public boolean isFrameTimeInUse() {
    return frameTimeInUse;
  }

  public void setFrameTimeInUse(boolean inUse) {
    frameTimeInUse = inUse;
  }

  /** Sorts the channels by name for {@link #get}, and counts them. */
  public int sort() {
    if (!sorted) {
      Arrays.sort(named, 0, count, BY_NAME);
      sorted = true;
    }
    return count;
  }

  public Channel get(int index) {
    return named[index];
  }

  /** A copy, by name, that leaves the indexes of a running pass alone. */
  public List<Channel> list() {
    return Arrays.stream(named, 0, count).sorted(BY_NAME).collect(Collectors.toList());
  }

  public float scale() {
    return scale;
  }

  public void setScale(float scale) {
    this.scale = scale;
    exactScale = Scaler.decimal(scale);
  }

  /** This frame's delta under the loop's scale. */
  public long scaledDelta() {
    return scaledDelta;
  }

  public boolean isPlaying() {
    return playing;
  }

  /** Channels halt at once, but begin to run only with the next frame. */
  public void setPlaying(boolean playing) {
    this.playing = playing;
    unnamed.haltUnlessRunning(playing);
    for (int i = 0; i < count; i++) {
      named[i].haltUnlessRunning(playing);
    }
  }

  public void haltUnlessRunning(Channel channel) {
    channel.haltUnlessRunning(playing);
  }

  public void beginFrame(long deltaNanos) {
    scaledDelta = scaler.scale(deltaNanos, exactScale);
    unnamed.beginFrame(playing, deltaNanos, scaledDelta, stepSeconds);
    for (int i = 0; i < count; i++) {
      named[i].beginFrame(playing, deltaNanos, scaledDelta, stepSeconds);
    }
  }

  /** Advances {@link #frameTime}, which counts steps of its own since a halted game runs none. */
  public void advanceFrameTime(long deltaNanos) {
    if (!frameTimeInUse) {
      return;
    }
    frameTime.beginFrame(true, deltaNanos, deltaNanos, stepSeconds);
    sinceFrameTimeStep += deltaNanos;
    frameTime.steps().advance(sinceFrameTimeStep / stepNanos);
    sinceFrameTimeStep %= stepNanos;
  }

  public boolean isAnyTicking() {
    boolean any = unnamed.isTicking();
    for (int i = 0; i < count && !any; i++) {
      any = named[i].isTicking();
    }
    return any;
  }

  void interpolate(float alpha) {
    unnamed.interpolate(alpha);
    for (int i = 0; i < count; i++) {
      named[i].interpolate(alpha);
    }
  }

  void beginStep() {
    for (int i = 0; i < count; i++) {
      if (named[i].isTicking()) {
        named[i].steps().advance(1);
      }
    }
  }
}
