package io.gameloop.internal.scope;

/** Something that a {@link ScopeNode} holds. */
public interface ScopeMember {
  /** Called when its scope has been disabled, enabled or released. */
  void scopeChanged();
}
