package io.gameloop.reliability.races;

import static java.util.Objects.requireNonNull;

import io.gameloop.Subscription;
import io.gameloop.host.FrameTarget;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.runtime.GameLoop;
import org.jspecify.annotations.Nullable;

/** An adapter whose frames and drains an actor supplies. */
final class HandHost implements IUpdateAdapter {
  private @Nullable FrameTarget target;
  private volatile boolean woken;

  static HandHost of(GameLoop loop) {
    HandHost host = new HandHost();
    loop.setUpdateAdapter(host);
    return host;
  }

  @Override
  public Subscription initialize(FrameTarget target) {
    this.target = target;
    target.onWorkQueued(() -> woken = true);
    return () -> {};
  }

  void frame() {
    requireNonNull(target).frame(1);
  }

  void drainIfWoken() {
    if (woken) {
      woken = false;
      requireNonNull(target).drain();
    }
  }
}
