package io.gameloop.internal.kernel;

import io.gameloop.internal.channel.Channel;
import io.gameloop.internal.channel.Channels;
import io.gameloop.internal.error.Checks;
import io.gameloop.internal.lifecycle.Lifecycle;
import io.gameloop.internal.thread.LoopThread;

/**
 * The settings that any thread may change while the game runs. A game may ease a scale in every
 * frame, so inside a callback those two allocate nothing.
 */
public final class Controls {
  private final LoopThread thread;
  private final Channels channels;
  private final Lifecycle lifecycle;

  Controls(Kernel kernel) {
    this.thread = kernel.thread;
    this.channels = kernel.channels;
    this.lifecycle = kernel.lifecycle;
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
          lifecycle.afterPass(() -> channels.haltUnlessRunning(channel));
        });
  }

  public void setChannelUnscaled(String name, boolean unscaled) {
    thread.submit(() -> channels.named(name).setUnscaled(unscaled));
  }

  public void setSubState(String subState) {
    thread.submit(() -> lifecycle.game().setSubState(subState));
  }
}
