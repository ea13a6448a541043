package io.gameloop.engine;

/**
 * Says where a scene's elements are rendered, relative to the other scenes and to what belongs to
 * no scene. It has no effect on the other phases.
 *
 * @see IGameScene#sceneLayer
 */
public enum SceneLayer {
  /**
   * The elements are rendered in the loop's one order, among all others. Above an overlay, they
   * share that overlay's layer.
   */
  SHARED,

  /**
   * The elements are rendered after all that belongs to no scene or to a scene below, whatever the
   * priorities and rules.
   */
  OVERLAY,

  /** The same as {@link #OVERLAY}, and the scenes below are not rendered at all. */
  OPAQUE
}
