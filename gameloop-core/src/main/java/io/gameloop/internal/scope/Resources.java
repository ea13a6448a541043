package io.gameloop.internal.scope;

import io.gameloop.GameScope;
import io.gameloop.GameState;
import io.gameloop.IGameManager;
import io.gameloop.internal.collect.ClosableSubscription;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.error.ErrorSource;
import java.util.ArrayList;
import java.util.List;

/** The resources that have been given to a scope's {@code own}. */
final class Resources {
  private static final int FEW = 8;

  private final List<AutoCloseable> open = new ArrayList<>(1);
  private int pruneAt = FEW;

  /** Adds a resource, and now and then forgets those that are known to be closed already. */
  void add(AutoCloseable resource) {
    if (open.size() >= pruneAt) {
      open.removeIf(Resources::isClosed);
      pruneAt = Math.max(FEW, 2 * open.size());
    }
    open.add(resource);
  }

  private static boolean isClosed(AutoCloseable resource) {
    return (resource instanceof ClosableSubscription subscription && subscription.isClosed())
        || (resource instanceof GameScope scope && scope.isClosed())
        || (resource instanceof IGameManager loop && loop.getState() == GameState.DESTROYED)
        || (resource instanceof java.nio.channels.Channel channel && !channel.isOpen());
  }

  /** Closes them all, newest first. */
  void closeAll(ErrorReporter errors) {
    while (!open.isEmpty()) {
      close(open.remove(open.size() - 1), errors);
    }
  }

  static void close(AutoCloseable resource, ErrorReporter errors) {
    try {
      resource.close();
    } catch (Throwable failure) {
      errors.reportWithoutThrowing(ErrorSource.of(resource), "close", failure);
    }
  }
}
