package io.gameloop.libgdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import io.gameloop.IGameEvents;

/**
 * The {@linkplain IGameEvents event} that {@link GdxAdapter} publishes when the window has a new
 * size. Listeners run on the render thread, before the next frame. The size is in libGDX's logical
 * pixels, which is what {@code Viewport.update} takes.
 *
 * <p>An event is not kept for later subscribers, so begin with {@link #current}. A scene that is
 * paused under another is still drawn, but its scope hears no events. A scene should therefore
 * subscribe through the loop, and let its scope own the subscription:
 *
 * <pre>{@code
 * fit.accept(WindowResized.current());
 * scope.own(loop.subscribe(WindowResized.class, fit));
 * }</pre>
 *
 * @param width the width of the window's drawing area
 * @param height the height of the window's drawing area
 */
public record WindowResized(int width, int height) {
  /**
   * Returns the size that the window has now, for a listener that has missed the earlier events.
   * Call it on the render thread.
   *
   * @return the size; unlike that of a published event it may be 0 by 0, as under the headless
   *     backend
   * @throws IllegalStateException if no libGDX application has been created
   */
  public static WindowResized current() {
    Graphics graphics = Gdx.graphics;
    if (graphics == null) {
      throw new IllegalStateException(
          "There is no libGDX window yet. Ask for its size in onInit, onEnter or a later callback,"
              + " or give GdxAdapter a factory that builds the game.");
    }
    return new WindowResized(graphics.getWidth(), graphics.getHeight());
  }
}
