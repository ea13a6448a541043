package io.gameloop.internal.collect;

import io.gameloop.Subscription;

/** A subscription that knows whether it is closed, so that a scope which owns it can let it go. */
public interface ClosableSubscription extends Subscription {
  boolean isClosed();
}
