package io.gameloop.internal.scope;

/** Something that an {@link ScopeNode} holds. */
public interface ScopeMember {
  /** Called when its owner has been disabled, enabled or released. */
  void scopeChanged();
}
