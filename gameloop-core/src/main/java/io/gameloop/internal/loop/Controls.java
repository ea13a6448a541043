package io.gameloop.internal.loop;

import io.gameloop.internal.channel.Channel;
import io.gameloop.internal.channel.Channels;
import io.gameloop.internal.element.GameStatus;
import io.gameloop.internal.error.Checks;
import io.gameloop.internal.sequence.DeferredWork;
import io.gameloop.internal.thread.LoopThread;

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
    if (thread.isInside()) {
      channels.setScale(scale);
    } else {
      thread.submit(() -> channels.setScale(scale));
    }
  }

  public void setChannelTimeScale(String name, float scale) {
    Checks.scale(scale);
    if (thread.isInside()) {
      channels.named(name).setScale(scale);
    } else {
      thread.submit(() -> channels.named(name).setScale(scale));
    }
  }

  public void setChannelTickWhenPaused(String name, boolean tick) {
    thread.submit(
        () -> {
          Channel channel = channels.named(name);
          channel.setTickWhenPaused(tick);
          deferred.afterPass(() -> channels.haltUnlessRunning(channel));
        });
  }

  public void setChannelUnscaled(String name, boolean unscaled) {
    thread.submit(() -> channels.named(name).setUnscaled(unscaled));
  }

  public void setChannelFixed(String name, boolean fixed) {
    thread.submit(() -> channels.named(name).setFixed(fixed));
  }

  public void setSubState(String subState) {
    thread.submit(() -> game.setSubState(subState));
  }
}
