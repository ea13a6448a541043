package io.gameloop;

/**
 * An element that draws. It is called in every state of the game, so a paused game stays on screen.
 */
@FunctionalInterface
public interface IGameRenderable extends IGameElement {
  /**
   * Called on the loop thread in {@link GamePhase#RENDER}, once a frame. Draw at {@code previous +
   * (current - previous) * alpha} for smooth motion between fixed steps.
   *
   * @param alpha its channel's {@linkplain IGameChannels#getInterpolationAlpha interpolation
   *     alpha}, in [0, 1)
   */
  void render(float alpha);
}
