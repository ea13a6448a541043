package io.gameloop.internal.scope;

/** Something that a {@link ScopeNode} holds. */
public interface ScopeMember {
  /** Called when its scope, or one above it, has been halted or has gone on. */
  void scopeChanged();
}
