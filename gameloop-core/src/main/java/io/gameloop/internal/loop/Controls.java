package io.gameloop.internal.loop;

import io.gameloop.internal.channel.Channel;
import io.gameloop.internal.channel.Channels;
import io.gameloop.internal.element.GameStatus;
import io.gameloop.internal.error.Checks;
import io.gameloop.internal.sequence.DeferredWork;
import io.gameloop.internal.thread.Journal;
import io.gameloop.internal.thread.LoopThread;
import io.gameloop.tools.Input;

/**
 * The settings that any thread may change while the game runs. A game may ease a scale in every
 * frame, so inside a callback those two allocate nothing.
 */
public final class Controls {
  private final LoopThread thread;
  private final Channels channels;
  private final GameStatus game;
  private final DeferredWork deferred;

  Controls(LoopThread thread, Channels channels, GameStatus game, DeferredWork deferred) {
    this.thread = thread;
    this.channels = channels;
    this.game = game;
    this.deferred = deferred;
  }

  public void setTimeScale(float scale) {
    Checks.scale(scale);
    if (thread.isInCallback()) {
      channels.setScale(scale);
    } else {
      thread.submit(label(Input.Kind.TIME_SCALE, "", scale), () -> channels.setScale(scale));
    }
  }

  public void setChannelTimeScale(String name, float scale) {
    Checks.scale(scale);
    if (thread.isInCallback()) {
      channels.named(name).setScale(scale);
    } else {
      thread.submit(
          label(Input.Kind.CHANNEL_TIME_SCALE, name, scale),
          () -> channels.named(name).setScale(scale));
    }
  }

  public void setChannelTickWhenPaused(String name, boolean tick) {
    thread.submit(
        label(Input.Kind.CHANNEL_TICK_WHEN_PAUSED, name, tick),
        () -> {
          Channel channel = channels.named(name);
          channel.setTickWhenPaused(tick);
          deferred.afterPass(() -> channels.haltUnlessRunning(channel));
        });
  }

  public void setChannelUnscaled(String name, boolean unscaled) {
    thread.submit(
        label(Input.Kind.CHANNEL_UNSCALED, name, unscaled),
        () -> channels.named(name).setUnscaled(unscaled));
  }

  public void setChannelFixed(String name, boolean fixed) {
    thread.submit(
        label(Input.Kind.CHANNEL_FIXED, name, fixed), () -> channels.named(name).setFixed(fixed));
  }

  public void setSubState(String subState) {
    thread.submit(label(Input.Kind.SUB_STATE, subState, false), () -> game.setSubState(subState));
  }

  private static Input label(Input.Kind kind, String name, float scale) {
    return Journal.input(kind, name, Float.floatToIntBits(scale), null);
  }

  private static Input label(Input.Kind kind, String name, boolean on) {
    return Journal.input(kind, name, on ? 1 : 0, null);
  }
}
