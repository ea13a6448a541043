package io.gameloop.libgdx;

import io.gameloop.IGameManager;
import io.gameloop.host.FocusHandler;

/** Takes an application that libGDX has paused for one that lacks focus. */
final class LifecycleFocus extends FocusHandler {

  LifecycleFocus(IGameManager game) {
    super(game);
  }

  void paused() {
    setFocused(false);
  }

  void resumed() {
    setFocused(true);
  }
}
