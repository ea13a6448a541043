package io.gameloop.internal.scope;

/** Something that an {@link Owner} holds. */
public interface Owned {
  /** Its place in its owner's {@link Bag}, or -1. */
  int bagIndex();

  void setBagIndex(int index);

  /** Called when its owner has been disabled, enabled or released. */
  void ownerChanged();
}
