package io.gameloop.model;

import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.gameloop.GamePhase;
import io.gameloop.GameState;
import io.gameloop.IGameEarlyTickable;
import io.gameloop.IGameFixedTickable;
import io.gameloop.IGameLateTickable;
import io.gameloop.IGameRenderable;
import io.gameloop.IGameTickable;
import io.gameloop.TimerHandle;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;

/** An element of a {@link PlayModel}, which adds up the time that it and its timer are given. */
final class Probe
    implements IGameEarlyTickable,
        IGameFixedTickable,
        IGameTickable,
        IGameLateTickable,
        IGameRenderable {
  static final Duration LONG = ofDays(1);

  /** The longest that a scaled frame can be, and so the most that steps can be ahead of ticks. */
  private static final long LONGEST_FRAME_MICROS = 120_000;

  final Area area;
  final String channel;
  final int priority;
  final int number;
  final Set<GamePhase> phases = EnumSet.noneOf(GamePhase.class);
  private final BiConsumer<Probe, GamePhase> called;

  TimerHandle timer;

  /** Its conditions, as the model sees them. Null if it has none. */
  BooleanSupplier condition;

  GameState onlyIn;

  // These are for the current frame.
  boolean isNew = true;
  boolean holds;
  boolean mayTick;
  boolean mustTick;

  private long tickMicros;
  private long stepMicros;
  private float alpha;
  private long undisturbedMicros;
  private Long timerOffset;
  private Double stepOffset;

  Probe(Area area, String channel, int priority, int number, BiConsumer<Probe, GamePhase> called) {
    this.area = area;
    this.channel = channel;
    this.priority = priority;
    this.number = number;
    this.called = called;
  }

  private long call(GamePhase phase, float seconds) {
    phases.add(phase);
    called.accept(this, phase);
    return Math.round(seconds * 1e6);
  }

  @Override
  public void earlyTick(float deltaTime) {
    call(GamePhase.EARLY, deltaTime);
  }

  @Override
  public void fixedTick(float fixedDeltaTime) {
    stepMicros += call(GamePhase.FIXED, fixedDeltaTime);
  }

  @Override
  public void tick(float deltaTime) {
    long micros = call(GamePhase.TICK, deltaTime);
    tickMicros += micros;
    undisturbedMicros += micros;
  }

  @Override
  public void lateTick(float deltaTime) {
    call(GamePhase.LATE, deltaTime);
  }

  @Override
  public void render(float alpha) {
    this.alpha = alpha;
    call(GamePhase.RENDER, 0);
  }

  /** Checks, after a frame, that its timer, its ticks and its steps have seen the same time. */
  void checkTime(boolean fixed, long stepLength, long channelNanos) {
    long given = fixed ? stepMicros : tickMicros;
    long counted = LONG.minus(timer.remaining()).toNanos() / 1000;
    timerOffset = timerOffset == null ? counted - given : timerOffset;
    assertThat(counted - timerOffset).as("time counted by the timer of %s", this).isEqualTo(given);
    if (area.parent == null && number < PlayModel.CHANNELS.size()) {
      assertThat(channelNanos / 1000).as("clock of %s", channel).isEqualTo(given);
    }
    undisturbedMicros = mustTick ? undisturbedMicros : 0;
    if (!fixed && undisturbedMicros >= LONGEST_FRAME_MICROS && phases.contains(GamePhase.RENDER)) {
      double drawn = stepMicros + (double) alpha * stepLength;
      stepOffset = stepOffset == null ? drawn - tickMicros : stepOffset;
      assertThat(drawn - stepOffset)
          .as("time drawn by %s", this)
          .isCloseTo((double) tickMicros, within(1.0));
    }
  }

  @Override
  public String toString() {
    return "probe " + number + " in " + channel;
  }
}
