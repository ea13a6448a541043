package io.gameloop.internal.order;

/** What one scene on the stack means for the order of its elements. */
public final class SceneOrder {
  /** The tier of the systems of a container in it. */
  final long entryTier;

  /** The tier of the elements that are added to it while another scene is above it. */
  long coveredTier;

  boolean onTop = true;
  private long renderLayer;

  SceneOrder(long entryTier) {
    this.entryTier = entryTier;
  }

  /** Returns the layer in which it is rendered. A higher one is rendered later; 0 is the loop's. */
  public long renderLayer() {
    return renderLayer;
  }

  public void setRenderLayer(long layer) {
    renderLayer = layer;
  }
}
