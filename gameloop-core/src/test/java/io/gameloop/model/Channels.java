package io.gameloop.model;

import static io.gameloop.GameLoopChannels.DEFAULT;
import static io.gameloop.GameLoopChannels.GAMEPLAY;
import static io.gameloop.GameLoopChannels.UI;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.gameloop.IGameFixedTickable;
import io.gameloop.IGameLateTickable;
import io.gameloop.IGameTickable;
import io.gameloop.runtime.GameLoop;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How much time each channel should get from a frame, and how many fixed steps it should have. */
final class Channels {
  static final List<String> NAMES = List.of(DEFAULT, GAMEPLAY, UI);
  static final Duration STEP = ofMillis(10);

  /** Scales that a float holds exactly, so that the model needs no tolerance. */
  private static final List<Float> SCALES = List.of(0f, 0.5f, 1f, 1f, 2f);

  static final class Channel {
    private float scale = 1;
    private boolean unscaled;
    private boolean tickWhenPaused;

    /** Whether it ran as this frame began; if so, it gained the time below. */
    boolean began;

    /** Whether it still ran in this frame's LATE phase. */
    boolean lasted;

    /** Whether its ticks were called in this frame. */
    boolean ticked;

    long deltaNanos;
    long stepNanos;
  }

  private final Map<String, Channel> byName = new LinkedHashMap<>();
  private final Stage stage;
  private final GameLoop loop;
  private float loopScale = 1;
  private long accumulated;
  private long steps;
  private long frames;

  Channels(Stage stage) {
    this.stage = stage;
    this.loop = stage.loop;
    for (String name : NAMES) {
      Channel channel = new Channel();
      byName.put(name, channel);
      loop.add((IGameLateTickable) delta -> channel.lasted = true, name);
      loop.add((IGameTickable) delta -> channel.ticked = true, name);
    }
    // With a channel that always runs, the number of steps depends on time alone.
    loop.setChannelTickWhenPaused("Always", true);
    loop.add((IGameFixedTickable) delta -> {}, "Always");
  }

  Channel get(String name) {
    return byName.get(name);
  }

  void tuneAtRandom(Dice dice) {
    String name = dice.among(NAMES);
    Channel channel = get(name);
    switch (dice.below(4)) {
      case 0 -> {
        loopScale = dice.among(SCALES);
        loop.setTimeScale(loopScale);
      }
      case 1 -> {
        channel.scale = dice.among(SCALES);
        loop.setChannelTimeScale(name, channel.scale);
      }
      case 2 -> {
        channel.unscaled = dice.oneIn(2);
        loop.setChannelUnscaled(name, channel.unscaled);
      }
      default -> {
        channel.tickWhenPaused = dice.oneIn(2);
        loop.setChannelTickWhenPaused(name, channel.tickWhenPaused);
      }
    }
    assertThat(loop.getTimeScale()).isEqualTo(loopScale);
    assertThat(loop.getChannelTimeScale(name)).isEqualTo(channel.scale);
  }

  void beginFrame(long nanos, Transitions transitions) {
    long scaled = (long) (nanos * (double) loopScale);
    byName.forEach(
        (name, channel) -> {
          channel.began = transitions.runs(name, channel.tickWhenPaused);
          channel.lasted = false;
          channel.ticked = false;
          channel.deltaNanos =
              (long) ((channel.unscaled ? nanos : scaled) * (double) channel.scale);
          channel.stepNanos = (long) (STEP.toNanos() * (double) channel.scale);
        });
    accumulated += scaled;
    steps += Math.min(loopScale > 1 ? 10 : 5, accumulated / STEP.toNanos());
    accumulated %= STEP.toNanos();
    frames++;
  }

  void endFrame(boolean calm) {
    assertThat(loop.getFrameIndex()).isEqualTo(frames);
    assertThat(loop.getFixedStepIndex()).isEqualTo(steps);
    byName.forEach(
        (name, channel) -> {
          if (calm || channel.lasted) {
            assertThat(channel.lasted).as("%s ticked", name).isEqualTo(channel.began);
          }
        });
    assertThat(loop.getInterpolationAlpha("Always"))
        .isCloseTo(accumulated / (float) STEP.toNanos(), within(1e-6f));
    stage.trace("frame " + frames + " ends");
  }
}
