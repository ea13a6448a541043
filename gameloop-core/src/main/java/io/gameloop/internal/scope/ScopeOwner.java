package io.gameloop.internal.scope;

import io.gameloop.internal.order.OrderNode;

/** The element whose {@code Transition.scope()} a scope is, or lies within. */
public interface ScopeOwner {
  boolean isEnabled();

  /** Returns its position in the element order. */
  OrderNode position();
}
