package io.gameloop.internal.channel;

import io.gameloop.internal.error.Checks;
import io.gameloop.tools.LoopState;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Saves and restores the settings and the time of a loop's channels, between frames. */
public final class SavedChannels {
  private SavedChannels() {}

  /** Changes nothing, and so wakes no dormant channel. */
  public static List<LoopState.Channel> save(Channels channels) {
    long frame = channels.progress().frame();
    List<LoopState.Channel> saved = new ArrayList<>();
    saved.add(save(channels.unnamed, frame));
    for (Channel channel : channels.list()) {
      saved.add(save(channel, frame));
    }
    return saved;
  }

  private static LoopState.Channel save(Channel channel, long frame) {
    Dormancy dormancy = channel.dormancy;
    Channel phase = dormancy == null || dormancy.isHalted() ? channel : dormancy.model();
    LoopState.ChannelUse awake =
        channel.named ? LoopState.ChannelUse.NAMED : LoopState.ChannelUse.AWAKE;
    return new LoopState.Channel(
        channel.name(),
        channel.scale(),
        channel.ticksWhenPaused(),
        channel.isUnscaled(),
        channel.isFixedWanted(),
        channel.name().isEmpty() ? 0 : channel.timeNanos(),
        dormancy == null ? channel.scaler.carry() : dormancy.carry(),
        phase.loopScaler.carry(),
        channel.isStepUnfinished() && !channel.name().isEmpty(),
        dormancy == null ? awake : LoopState.ChannelUse.DORMANT,
        phase.stepClock().save(frame));
  }

  /**
   * Puts the channels as they were saved. Timers keep the time that they have left.
   *
   * <p>A channel that the save does not know keeps its settings if it is part of the game's set-up,
   * as in a newer release of the game. Otherwise it is as if it had never been named.
   */
  public static void restore(Channels channels, List<LoopState.Channel> saved) {
    if (saved.stream().anyMatch(each -> each.steps().framesRunning() >= 0)) {
      channels.endSetUp();
    }
    Set<Channel> unknown = new LinkedHashSet<>(channels.list());
    unknown.forEach(channels::wake);
    List<Channel> dormant = new ArrayList<>();
    for (LoopState.Channel each : saved) {
      boolean named = !Checks.isBlank(each.name());
      Channel channel = named ? channels.named(each.name()) : channels.unnamed;
      unknown.remove(channel);
      restoreTime(channels, channel, each);
      if (named) {
        restoreSettings(channel, each);
      }
      if (named && each.use() == LoopState.ChannelUse.DORMANT && !channel.hasUsers()) {
        dormant.add(channel);
      }
    }
    LoopState.Channel fresh = save(channels.unnamed, channels.progress().frame());
    for (Channel channel : unknown) {
      restoreTime(channels, channel, fresh);
      if (channel.namedInPlay && !channel.hasUsers() && channel.runs(true)) {
        channels.forget(channel);
      } else if (channel.namedInPlay) {
        restoreSettings(channel, fresh);
      }
    }
    dormant.stream().distinct().forEach(channels::letSleep);
    channels.compact();
  }

  private static void restoreSettings(Channel channel, LoopState.Channel saved) {
    channel.setScale(saved.timeScale());
    channel.setTickWhenPaused(saved.tickWhenPaused());
    channel.setUnscaled(saved.unscaled());
    channel.setFixed(saved.fixed());
    channel.named = saved.use() == LoopState.ChannelUse.NAMED;
  }

  private static void restoreTime(Channels channels, Channel channel, LoopState.Channel saved) {
    channel.timeOffset = saved.timeNanos() - channel.time.now();
    channel.scaler.setCarry(saved.scaleCarry());
    channel.loopScaler.setCarry(saved.loopScaleCarry());
    channel.setStepUnfinished(saved.stepUnfinished());
    channel.stepClock().restore(saved.steps(), channels.progress().frame(), channels.stepNanos());
  }
}
