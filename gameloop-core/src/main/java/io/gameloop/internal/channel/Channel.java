package io.gameloop.internal.channel;

import io.gameloop.internal.clock.Nanos;
import io.gameloop.internal.clock.Scaler;
import io.gameloop.internal.clock.Timeline;

/** One channel's settings, which any thread may read, and its share of the current frame. */
public final class Channel {
  private final String name;
  private final Scaler scaler = new Scaler();
  private final Timeline time = new Timeline();
  private final Timeline frames = new Timeline();
  private final Timeline steps = new Timeline();

  private volatile boolean paused;
  private volatile boolean tickWhenPaused;
  private volatile boolean unscaled;
  private volatile float scale = 1;
  private double exactScale = 1;
  private boolean pauseWanted;

  private boolean ticking;
  private long deltaNanos;
  private float delta;
  private float fixedDelta;
  private float alpha;

  Channel(String name) {
    this.name = name;
  }

  /** A channel that is first named in mid-frame has been running as the unnamed ones were. */
  Channel(String name, Channel unnamed) {
    this(name);
    ticking = unnamed.ticking;
    deltaNanos = unnamed.deltaNanos;
    delta = unnamed.delta;
    fixedDelta = unnamed.fixedDelta;
    alpha = unnamed.alpha;
  }

  public String name() {
    return name;
  }

  public Timeline time() {
    return time;
  }

  public Timeline frames() {
    return frames;
  }

  public Timeline steps() {
    return steps;
  }

  /** Returns whether it has run without a break since this frame began. */
  public boolean isTicking() {
    return ticking;
  }

  public long deltaNanos() {
    return deltaNanos;
  }

  public float delta() {
    return delta;
  }

  public float fixedDelta() {
    return fixedDelta;
  }

  public float alpha() {
    return alpha;
  }

  /** Its own pause, which changes after the last listener has heard of it. */
  public boolean isPaused() {
    return paused;
  }

  public void setPaused(boolean paused) {
    this.paused = paused;
  }

  /** Its own pause, as it changes before the first listener hears of it. */
  public boolean isPauseWanted() {
    return pauseWanted;
  }

  public void setPauseWanted(boolean wanted) {
    pauseWanted = wanted;
    ticking &= !wanted;
  }

  public boolean ticksWhenPaused() {
    return tickWhenPaused;
  }

  public void setTickWhenPaused(boolean tick) {
    tickWhenPaused = tick;
  }

  public boolean isUnscaled() {
    return unscaled;
  }

  public void setUnscaled(boolean unscaled) {
    this.unscaled = unscaled;
  }

  public float scale() {
    return scale;
  }

  public void setScale(float scale) {
    this.scale = scale;
    exactScale = Scaler.decimal(scale);
  }

  public boolean runs(boolean playing) {
    return (playing || tickWhenPaused) && !paused && !pauseWanted;
  }

  void beginFrame(boolean playing, long realNanos, long scaledNanos, float stepSeconds) {
    ticking = runs(playing);
    if (ticking) {
      deltaNanos = scaler.scale(unscaled ? realNanos : scaledNanos, exactScale);
      delta = Nanos.toSeconds(deltaNanos);
      fixedDelta = stepSeconds * scale;
      time.advance(deltaNanos);
      frames.advance(1);
    }
  }

  void haltUnlessRunning(boolean playing) {
    ticking &= runs(playing);
  }

  void interpolate(float alpha) {
    if (ticking) {
      this.alpha = alpha;
    }
  }
}
