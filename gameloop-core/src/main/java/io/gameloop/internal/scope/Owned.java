package io.gameloop.internal.scope;

/** Something that an {@link Owner} holds. */
public interface Owned {
  /** Called when its owner has been disabled, enabled or released. */
  void ownerChanged();
}
